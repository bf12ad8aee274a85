import type { SiteSettings } from '../../../schemas/content/site.ts';

/** An owner may paste any address of the service, such as that of its dashboard or its script. */
export function resolveAnalytics({ analytics, url }: SiteSettings) {
  if (!analytics) return undefined;
  const { provider, siteId = new URL(url).hostname.replace(/^www\./, '') } = analytics;
  const { origin, pathname } = new URL(analytics.url);
  // Only Matomo can be installed in a folder.
  const folder = pathname.replace(/\/([^/]*\.(php|js))?$/, '');
  const path = provider === 'matomo' ? `${folder}/matomo.php` : '/api/event';
  return { provider, siteId, endpoint: origin + path };
}
export type Analytics = NonNullable<ReturnType<typeof resolveAnalytics>>;
