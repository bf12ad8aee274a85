import type { Service } from '../../../schemas/content/catalogue.ts';
import type { Content } from '../../../schemas/content/files.ts';

/** JSON-LD for search engines, in the vocabulary of schema.org. */
export function organisationData({ site }: Content): object {
  const { street, postalCode, city, country } = site.office;
  return {
    '@type': 'Organization',
    name: site.brand,
    legalName: site.legalName,
    description: site.tagline,
    url: `${site.url}/`,
    logo: `${site.url}/apple-touch-icon.png`,
    email: site.emails.primary,
    telephone: site.phones.primary,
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

export function serviceData(
  { site, pages }: Content,
  { id, title, description }: Service,
): object[] {
  const url = `${site.url}/services/${id}`;
  const trail = [
    { name: site.brand, item: `${site.url}/` },
    { name: pages.services.meta.title, item: `${site.url}/services` },
    { name: title, item: url },
  ];
  return [
    {
      '@type': 'Service',
      name: title,
      description,
      url,
      provider: { '@type': 'Organization', name: site.brand, url: `${site.url}/` },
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

export function faqData({ pages }: Content): object {
  return {
    '@type': 'FAQPage',
    mainEntity: pages.contact.faq.items.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: answer },
    })),
  };
}
