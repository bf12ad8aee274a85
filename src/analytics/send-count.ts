import type { Analytics } from '~/content/.server/views/analytics';

/** All that a provider is told. Without an `event` it is a page view. */
interface Count {
  url: string;
  title: string;
  referrer?: string;
  event?: string;
}

type Request = [address: string, body?: string];

/** https://plausible.io/docs/events-api */
const plausible = ({ endpoint, siteId }: Analytics, { url, referrer, event }: Count): Request => [
  endpoint,
  JSON.stringify({ domain: siteId, name: event ?? 'pageview', url, referrer }),
];

/** https://developer.matomo.org/api-reference/tracking-api */
function matomo({ endpoint, siteId }: Analytics, { url, title, referrer, event }: Count): Request {
  const query = new URLSearchParams({
    idsite: siteId,
    rec: '1',
    apiv: '1',
    send_image: '0',
    url,
    ...(referrer && { urlref: referrer }),
    ...(event ? { e_c: 'Form', e_a: event, ca: '1' } : { action_name: title }),
  });
  return [`${endpoint}?${query}`];
}

/** Sends a count without waiting for the response. Failures are ignored. */
export function sendCount(analytics: Analytics, count: Count): void {
  const [address, body] = { plausible, matomo }[analytics.provider](analytics, count);
  // Unlike a beacon, this can leave out cookies and the page's own address.
  fetch(address, {
    method: 'POST',
    body,
    mode: 'no-cors',
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    keepalive: true,
    priority: 'low',
  }).catch(() => undefined);
}
