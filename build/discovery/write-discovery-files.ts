import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { LoadedSite } from '../../src/content/.server/read-content.ts';
import { getArtwork } from '../../src/content/.server/views/artwork.ts';
import { buildHead, getSocialImagePath } from '../../src/content/.server/views/head.ts';
import { buildRobotsTxt, buildSitemap } from './crawler-files.ts';
import { drawIcons } from './icons.ts';
import { buildSecurityTxt } from './security-txt.ts';

/** Adds what crawlers, browsers and link previews look for to a folder of finished pages. */
export async function writeDiscoveryFiles(
  siteDir: string,
  contents: LoadedSite['contents'],
): Promise<void> {
  async function write(address: string, data: string | Buffer) {
    const file = path.join(siteDir, address);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, data);
  }

  const [{ site }] = contents;
  const pages = contents.flatMap((content) => content.pageList.map((page) => ({ content, page })));
  const files = {
    '/sitemap.xml': buildSitemap(
      pages.map(({ content, page }) => buildHead(content, page, contents)),
    ),
    '/robots.txt': buildRobotsTxt(site),
    '/.well-known/security.txt': buildSecurityTxt(contents[0], new Date()),
    ...(await drawIcons(siteDir, site)),
  };
  for (const [address, data] of Object.entries(files)) await write(address, data);

  // Imported late, since knip loads this file with the router's configuration, and cannot read JSX.
  const { drawBackdrop, drawSocialImage } = await import('./social-image.tsx');
  const shared = await drawBackdrop(siteDir, site, getArtwork(contents[0]).hero);
  await Promise.all(
    pages.map(async ({ content, page }) => {
      const own = page.image;
      const backdrop =
        own && !URL.canParse(own.src) ? await drawBackdrop(siteDir, site, own) : shared;
      await write(getSocialImagePath(content, page), await drawSocialImage(backdrop, page.title));
    }),
  );
}
