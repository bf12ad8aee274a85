import { serviceHref } from '../../../i18n/addresses.ts';
import type { Service } from '../../../schemas/content/catalogue.ts';
import type { Content } from '../../kinds/content.ts';
import type { Insight } from '../../../schemas/content/markdown.ts';
import { getHotline } from '../../resolve/hotline.ts';
import { toAbsoluteUrl } from './head.ts';

export const describeOrganisation = (content: Content): object => ({
  '@type': 'Organization',
  name: content.site.brand,
  url: toAbsoluteUrl(content, '/'),
});

/** JSON-LD for search engines, in the vocabulary of schema.org. */
export function buildOrganisationData(content: Content): object {
  const { site } = content;
  const hotline = getHotline(site);
  const { street, postalCode, city, country } = site.office;
  return {
    ...describeOrganisation(content),
    legalName: site.legalName,
    description: site.tagline,
    logo: `${site.url}/apple-touch-icon.png`,
    email: site.emails.primary,
    telephone: site.phones.primary,
    contactPoint: {
      '@type': 'ContactPoint',
      contactType: 'emergency',
      telephone: hotline.phone,
      email: hotline.email,
      hoursAvailable: hotline.hours && {
        '@type': 'OpeningHoursSpecification',
        description: hotline.hours,
      },
      description: hotline.otherwise,
    },
    taxID: site.cvr,
    address: {
      '@type': 'PostalAddress',
      streetAddress: street,
      postalCode,
      addressLocality: city,
      addressCountry: country,
    },
    sameAs: Object.values(site.social),
  };
}

export function buildServiceData(content: Content, { id, title, description }: Service): object[] {
  const { site, pages } = content;
  const url = toAbsoluteUrl(content, serviceHref(id));
  const trail = [
    { name: site.brand, item: toAbsoluteUrl(content, '/') },
    { name: pages.services.meta.title, item: toAbsoluteUrl(content, '/services') },
    { name: title, item: url },
  ];
  return [
    {
      '@type': 'Service',
      name: title,
      description,
      url,
      provider: describeOrganisation(content),
    },
    {
      '@type': 'BreadcrumbList',
      itemListElement: trail.map((crumb, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        ...crumb,
      })),
    },
  ];
}

export function buildFaqData({ pages, language }: Content): object[] {
  const { faq } = pages.contact;
  if (!faq) return [];
  return [
    {
      '@type': 'FAQPage',
      inLanguage: language.code,
      mainEntity: faq.items.map(({ question, answer }) => ({
        '@type': 'Question',
        name: question,
        acceptedAnswer: { '@type': 'Answer', text: answer },
      })),
    },
  ];
}

export function buildArticleData(
  content: Content,
  { id, title, description, date, author }: Insight,
) {
  return {
    '@type': 'Article',
    headline: title,
    description,
    url: toAbsoluteUrl(content, `/insights/${id}`),
    inLanguage: content.language.code,
    datePublished: date,
    author: author ? { '@type': 'Person', name: author } : describeOrganisation(content),
    publisher: describeOrganisation(content),
  };
}
