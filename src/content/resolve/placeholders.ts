import { numberWithHours } from '../../i18n/hotline.ts';
import { formatPeriod } from '../../i18n/periods.ts';
import type { SiteSettings } from '../../schemas/content/site.ts';
import type { PathInto } from '../values.ts';
import { getHotline } from './hotline.ts';

/** Values by placeholder name. `undefined` means an optional setting that is not set. */
export type Placeholders = Record<string, string | undefined>;

export function buildPlaceholders(site: SiteSettings, locale: string) {
  const { emails, office, responseTimes, privacy } = site;
  const hotline = getHotline(site);
  const period = (typed?: string) => typed && formatPeriod(typed, locale);
  return {
    brand: site.brand,
    tagline: site.tagline,
    legalName: site.legalName,
    cvr: site.cvr,
    url: site.shownUrl,
    year: String(site.copyrightYear),
    email: emails.primary,
    supportEmail: emails.support,
    careersEmail: emails.careers ?? emails.primary,
    privacyEmail: emails.privacy ?? emails.primary,
    securityEmail: emails.security ?? emails.primary,
    phone: site.phones.primary,
    hotline: numberWithHours(hotline),
    hotlinePhone: hotline.phone,
    hotlineEmail: hotline.email,
    hotlineHours: hotline.hours,
    // A line that is always open has nothing to add.
    hotlineOtherwise: hotline.otherwise ?? '',
    address:
      site.formattedAddress?.replace(/,?\s*\n\s*/g, ', ') ??
      `${office.street}, ${office.postalCode} ${office.city}, ${office.country}`,
    city: office.city,
    initialResponse: period(responseTimes.hotline?.initial),
    onSiteResponse: period(responseTimes.hotline?.onSite),
    faqRemoteResponse: period(responseTimes.faq?.remote),
    faqOnSiteResponse: period(responseTimes.faq?.onSite),
    inquiriesKeptFor: period(privacy.inquiriesKeptFor),
    clientDataKeptFor: period(privacy.clientDataKeptFor),
    applicationsKeptFor: period(privacy.applicationsKeptFor),
    logsKeptFor: period(privacy.logsKeptFor),
    processors: privacy.processors,
  } satisfies Placeholders;
}

type OptionalSetting = [path: PathInto<SiteSettings>, label: string, example: string];

/** Where each placeholder that can lack a value is set, what the editor calls it, and an example. */
export const OPTIONAL_SETTINGS = new Map<string, OptionalSetting>([
  ['supportEmail', [['emails', 'support'], 'the support address', 'support@company.dk']],
  ['hotlineHours', [['hotline', 'hours'], "the hotline's hours", 'Weekdays 8 to 22']],
  [
    'initialResponse',
    [['responseTimes', 'hotline', 'initial'], "the hotline's response time", '1 hour'],
  ],
  [
    'onSiteResponse',
    [['responseTimes', 'hotline', 'onSite'], "the hotline's time to be on site", '4 hours'],
  ],
  ['faqRemoteResponse', [['responseTimes', 'faq', 'remote'], "the FAQ's response time", '4 hours']],
  [
    'faqOnSiteResponse',
    [['responseTimes', 'faq', 'onSite'], "the FAQ's time to be on site", '24 hours'],
  ],
  [
    'inquiriesKeptFor',
    [['privacy', 'inquiriesKeptFor'], 'how long an inquiry is kept', '12 months'],
  ],
  [
    'clientDataKeptFor',
    [['privacy', 'clientDataKeptFor'], "how long a client's data is kept", '3 years'],
  ],
  [
    'applicationsKeptFor',
    [['privacy', 'applicationsKeptFor'], 'how long an application is kept', '6 months'],
  ],
  ['logsKeptFor', [['privacy', 'logsKeptFor'], "how long the host's logs are kept", '30 days']],
  ['processors', [['privacy', 'processors'], 'who handles data for you', 'Cloudflare, Microsoft']],
]);

/** Also captures the preceding space, which is dropped when the value is empty. */
export const PLACEHOLDER = /( ?)\{(\w+)\}/g;

/** `own` are the names that the page fills in, which stay. `unfilled` are the others that remain. */
export function fillPlaceholders(text: string, values: Placeholders, own: string[] = []) {
  const unfilled: { name: string; index: number }[] = [];
  const filled = text.replace(PLACEHOLDER, (match, space: string, name: string, index: number) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value !== undefined) return value && space + value;
    if (!own.includes(name)) unfilled.push({ name, index: index + space.length });
    return match;
  });
  return { filled, unfilled };
}
