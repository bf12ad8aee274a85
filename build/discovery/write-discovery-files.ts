import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Content } from '../../src/schemas/content/files';
import { robotsTxt, sitemapXml } from './crawler-files';
import { drawIcons } from './icons';
import { readPages } from './read-pages';
import { securityTxt } from './security-txt';
import { drawBackdrop, drawSocialImage } from './social-image';

/** Adds what crawlers, browsers and link previews look for to a folder of finished pages. */
export async function writeDiscoveryFiles(siteDir: string, { site }: Content): Promise<void> {
  async function write(address: string, data: string | Buffer) {
    const file = path.join(siteDir, address);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, data);
  }

  const pages = await readPages(siteDir);
  const files = {
    '/sitemap.xml': sitemapXml(pages),
    '/robots.txt': robotsTxt(site),
    '/.well-known/security.txt': securityTxt(site, new Date()),
    ...(await drawIcons(siteDir, site)),
  };
  for (const [address, data] of Object.entries(files)) await write(address, data);

  const backdrop = await drawBackdrop(siteDir, site);
  const titleByImage = new Map(pages.map((page) => [page.imagePath, page.title]));
  await Promise.all(
    [...titleByImage].map(async ([imagePath, title]) => {
      if (imagePath) await write(imagePath, await drawSocialImage(backdrop, title));
    }),
  );
}
