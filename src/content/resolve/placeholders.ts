import { numberWithHours } from '../../i18n/hotline.ts';
import type { SiteSettings } from '../../schemas/content/site.ts';
import { suggest } from '../suggest.ts';
import { getHotline } from './hotline.ts';

/** One without a value has lost its setting. */
export type Placeholders = Record<string, string | undefined>;

export function buildPlaceholders(site: SiteSettings): Placeholders {
  const { emails, office, responseTimes } = site;
  const hotline = getHotline(site);
  return {
    brand: site.brand,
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
    initialResponse: responseTimes.hotline?.initial,
    onSiteResponse: responseTimes.hotline?.onSite,
    faqRemoteResponse: responseTimes.faq?.remote,
    faqOnSiteResponse: responseTimes.faq?.onSite,
  };
}

/** With the space before it, which goes when the value is empty. */
export const PLACEHOLDER = /( ?)\{(\w+)\}/g;

/** `own` are the names that the page fills in, which stay. Each error has its index in the text. */
export function fillPlaceholders(text: string, values: Placeholders, own: string[] = []) {
  const errors: { index: number; message: string }[] = [];
  const filled = text.replace(PLACEHOLDER, (match, space: string, name: string, index: number) => {
    const typed = `{${name}}`;
    const isSetting = Object.hasOwn(values, name);
    const value = isSetting ? values[name] : undefined;
    if (value !== undefined) return value && space + value;
    if (own.includes(name)) return match;
    const known = [...own, ...Object.keys(values)].map((each) => `{${each}}`);
    const code = 'In Markdown, backticks show it as it is.';
    const otherwise = `Use one of: ${known.join(' ')}. ${code}`;
    // ${HOME} is a variable in a command, and no misspelt placeholder.
    const advice = text[index - 1] === '$' && !space ? code : suggest(typed, known, otherwise);
    const message = isSetting
      ? `The setting behind ${typed} is gone from site.yaml. Rewrite this, or restore it.`
      : `Unknown placeholder ${typed}. ${advice}`;
    errors.push({ index: index + space.length, message });
    return match;
  });
  return { filled, errors };
}
