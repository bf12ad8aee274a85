import type { Content } from '../schemas/content/files';
import type { Shell } from '../schemas/content/shell';
import type { Site } from '../schemas/content/site';
import { categorised } from './catalogue.server';

function addressLines({ formattedAddress, office }: Site): string[] {
  return (
    formattedAddress?.split(/\n+/) ?? [
      office.street,
      `${office.postalCode} ${office.city}`,
      office.country,
    ]
  );
}

export function shellOf(content: Content): Shell {
  const { site, consent, hasSamples } = content;
  const { brand, logo, tagline, url, social } = site;
  const { navigation, footer, lines, carousel, notFound } = content.ui;
  return {
    company: {
      brand,
      logo,
      tagline,
      url,
      social,
      email: site.emails.primary,
      phone: site.phones.primary,
      city: site.office.city,
      address: addressLines(site),
    },
    menu: categorised(content).map(({ name, services }) => ({
      name,
      services: services.map(({ id, title }) => ({ id, title })),
    })),
    navigation,
    footer,
    lines,
    carousel,
    notFound,
    banner: consent.banner,
    hasSamples,
  };
}
