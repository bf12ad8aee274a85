import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { parse } from 'node-html-parser';

export interface PageHead {
  title: string;
  indexed: boolean;
  canonical?: string;
  imagePath?: string;
}

/** What each finished page says of itself, so that no second list of pages can drift from the first. */
export async function readPages(siteDir: string): Promise<PageHead[]> {
  const files = await readdir(siteDir, { recursive: true });
  const pages: PageHead[] = [];
  for (const file of files.filter((name) => name.endsWith('.html')).sort()) {
    pages.push(readHead(await readFile(path.join(siteDir, file), 'utf8')));
  }
  return pages;
}

function readHead(html: string): PageHead {
  const head = parse(html.slice(0, html.indexOf('</head>')));
  const meta = (selector: string) => head.querySelector(`meta[${selector}]`)?.attributes.content;
  const image = meta('property="og:image"');
  return {
    title: meta('property="og:title"') ?? '',
    indexed: !meta('name="robots"')?.includes('noindex'),
    canonical: head.querySelector('link[rel="canonical"]')?.attributes.href,
    imagePath: image && new URL(image).pathname,
  };
}
