import type { Site } from '../../../schemas/content/site.ts';
import { mapTexts } from './source.ts';

/** One without a value has lost its setting. */
export type Placeholders = Record<string, string | undefined>;

export function placeholdersOf(site: Site): Record<keyof typeof STAND_INS, string | undefined> {
  const { emails, office, responseTimes } = site;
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

/** Valid values to check the other files with while site.yaml has a fault. */
export const STAND_INS = {
  brand: 'Brand',
  legalName: 'Brand ApS',
  cvr: '12345678',
  url: 'https://brand.invalid',
  year: '2000',
  email: 'hello@brand.invalid',
  supportEmail: 'support@brand.invalid',
  careersEmail: 'careers@brand.invalid',
  privacyEmail: 'privacy@brand.invalid',
  securityEmail: 'security@brand.invalid',
  phone: '+45 12 34 56 78',
  address: 'Street 1',
  city: 'City',
  initialResponse: '1 hour',
  onSiteResponse: '1 day',
  faqRemoteResponse: '1 hour',
  faqOnSiteResponse: '1 day',
};

/** Unknown names stay, for the schemas to allow or report. */
export function fillPlaceholders(data: unknown, values: Placeholders): unknown {
  const known = new Map(Object.entries(values));
  return mapTexts(data, (text) =>
    text.replace(/\{(\w+)\}/g, (placeholder, name: string) => known.get(name) ?? placeholder),
  );
}
