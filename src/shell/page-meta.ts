import type { MetaDescriptor } from 'react-router';
import type { Shell } from '~/schemas/content/shell';

interface Page {
  meta: { title: string; description: string };
  /** JSON-LD, without its `@context`. */
  structuredData?: object[];
}

interface Args {
  loaderData?: Page;
  location: { pathname: string };
  matches: readonly ({ loaderData: unknown } | undefined)[];
}

/** The `meta` export of every page: its title, description, address, social card and JSON-LD. */
export function pageMeta({ loaderData, location, matches }: Args): MetaDescriptor[] {
  if (!loaderData) return [];
  const { brand, url } = (matches[0]?.loaderData as Shell).company;
  const { title, description } = loaderData.meta;
  const path = location.pathname.replace(/\/$/, '');
  const address = `${url}${path || '/'}`;
  const card = path.slice(1).replaceAll('/', '-') || 'home';
  return [
    { title: `${title} | ${brand}` },
    { name: 'description', content: description },
    { tagName: 'link', rel: 'canonical', href: address },
    { property: 'og:type', content: 'website' },
    { property: 'og:site_name', content: brand },
    { property: 'og:title', content: title },
    { property: 'og:description', content: description },
    { property: 'og:url', content: address },
    { property: 'og:image', content: `${url}/static/social/${card}.png` },
    { name: 'twitter:card', content: 'summary_large_image' },
    ...(loaderData.structuredData ?? []).map((data) => ({
      'script:ld+json': { '@context': 'https://schema.org', ...data },
    })),
  ];
}
