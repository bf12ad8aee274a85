import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { listSiteFiles } from '../../build/hosting/list-site-files';
import { toAddress, isPage } from '../../build/hosting/rules';
import { FIXTURE, FIXTURE_BUILD } from './sites';

export const SITE_DIR = process.env.OUT_DIR ?? FIXTURE_BUILD;

/** Runs `npm run build` on a content folder. */
export const buildSite = (contentDir, siteDir) =>
  spawnSync('npm run build', {
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: 'production', CONTENT_DIR: contentDir, OUT_DIR: siteDir },
  });

/** Builds the fixture, unless SKIP_BUILD asks for its last build. */
export function buildFixture() {
  if (process.env.SKIP_BUILD) return;
  const { status, stderr } = buildSite(FIXTURE, SITE_DIR);
  if (status !== 0) throw new Error(stderr);
}

/** A built page's HTML, without its scripts and styles unless they are JSON-LD. */
export function readPage(siteDir, address) {
  const html = parse(
    readFileSync(join(siteDir, address === '/' ? 'index.html' : `${address}.html`), 'utf8'),
    {
      blockTextElements: { script: true, style: false },
    },
  );
  html
    .querySelectorAll('script:not([type="application/ld+json"])')
    .forEach((script) => script.remove());
  return html;
}

export const hrefsIn = (element) =>
  element.querySelectorAll('a').map((link) => link.getAttribute('href'));

/** The address of every page in a build, except the editor's. */
export const pagesIn = async (siteDir) =>
  (await listSiteFiles(siteDir))
    .filter(isPage)
    .map(toAddress)
    .filter((address) => address !== '/admin');

/** The links, anchors and images of a build that lead nowhere in it. */
export async function deadLinks(siteDir) {
  const pages = new Map((await pagesIn(siteDir)).map((page) => [page, readPage(siteDir, page)]));
  return [...pages].flatMap(([from, html]) =>
    html.querySelectorAll('a, img, link[rel=icon]').flatMap((element) => {
      const address = element.getAttribute('href') ?? element.getAttribute('src');
      if (/^(https|mailto|tel):./.test(address)) return [];
      const { pathname, hash } = new URL(address, `http://localhost${from}`);
      const target = pages.get(pathname);
      const isThere = target
        ? !hash || target.getElementById(decodeURIComponent(hash.slice(1)))
        : existsSync(join(siteDir, decodeURIComponent(pathname)));
      return isThere && /^(\/|#.)/.test(address) ? [] : `${address} on ${from}`;
    }),
  );
}
