import type { Site } from '../../src/schemas/content/site';
import type { PageHead } from './read-pages';

export function sitemapXml(pages: PageHead[]): string {
  const addresses = pages.flatMap(({ indexed, canonical }) =>
    indexed && canonical ? [canonical] : [],
  );
  const entries = [...new Set(addresses)]
    .sort()
    .map((address) => `  <url><loc>${address.replaceAll('&', '&amp;')}</loc></url>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('\n')}
</urlset>
`;
}

export function robotsTxt({ url }: Site): string {
  return `User-agent: *\nAllow: /\n\nSitemap: ${url}/sitemap.xml\n`;
}
