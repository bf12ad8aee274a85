import type { Head } from '../../src/content/.server/views/head.ts';
import type { SiteSettings } from '../../src/schemas/content/site.ts';

function toUrlElement({ url, versions }: Head): string {
  const [first, second] = versions;
  const alternates = first && second ? [...versions, { ...first, code: 'x-default' }] : [];
  const links = alternates.map(
    (version) => `<xhtml:link rel="alternate" hreflang="${version.code}" href="${version.url}"/>`,
  );
  return `  <url><loc>${url}</loc>${links.join('')}</url>`.replaceAll('&', '&amp;');
}

export function buildSitemap(heads: Head[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${heads
  .filter(({ listed }) => listed)
  .map(toUrlElement)
  .sort()
  .join('\n')}
</urlset>
`;
}

export function buildRobotsTxt({ url, launched }: SiteSettings): string {
  if (launched === false) return 'User-agent: *\nDisallow: /\n';
  return `User-agent: *\nAllow: /\n\nSitemap: ${url}/sitemap.xml\n`;
}
