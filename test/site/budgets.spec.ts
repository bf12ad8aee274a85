import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { measurePageWeight, getWeightBudget } from '../../bench/page-weight';
import { addressIn, contents, expect, test } from '../support/browser';
import { SITE_DIR } from '../support/built-site';

// The heaviest templates with and without a form, and the one that an editor adds most of.
const HEAVIEST = 'home services penetration insight contact careers emergency quote'.split(' ');

/** The first page of a template, in each language that has one. */
const listPageRoutes = (template) =>
  contents.flatMap((own) => {
    const page = own.pageList.find(({ module }) => module === template);
    return page ? { own, path: addressIn(own, page.path), budget: getWeightBudget(page.path) } : [];
  });

/** A language's sentences, which unlike names and ids no other language has. */
const getSentences = (each) => JSON.stringify(each).match(/(?<=")\p{L}[\p{L} ,.]{30,}(?=")/gu);

function foreignTo(own) {
  const ownText = JSON.stringify(own);
  const others = contents.filter((other) => other !== own);
  return [...new Set(others.flatMap(getSentences))].filter((text) => !ownText.includes(text));
}

for (const versions of HEAVIEST.map(listPageRoutes).filter(({ length }) => length > 0)) {
  test(`a first visit to ${versions[0].path} is within its budget and its language`, async ({
    browser,
    baseURL,
  }) => {
    // Side by side, since most of a visit is the wait for the banner.
    const visits = versions.map(async ({ own, path, budget }) => {
      const { javascript, total, text } = await measurePageWeight(browser, baseURL + path);
      expect(javascript, path).toBeGreaterThan(0);
      expect.soft(javascript, path).toBeLessThanOrEqual(budget.javascript);
      expect.soft(total, path).toBeLessThanOrEqual(budget.total);

      const loaded = (sentence) => text.includes(sentence);
      expect(getSentences(own).some(loaded), path).toBe(true);
      expect(foreignTo(own).filter(loaded), path).toEqual([]);
    });
    await Promise.all(visits);
  });
}

for (const { path } of listPageRoutes('emergency')) {
  test(`${path} has the hotline and first steps in its first 14 kB`, () => {
    const html = readFileSync(join(SITE_DIR, `${path}.html`), 'utf8');
    const firstPart = html.slice(0, html.indexOf('</section>', html.indexOf('<main')));
    expect(firstPart.slice(firstPart.indexOf('<main'))).toContain('href="tel:');
    expect(brotliCompressSync(firstPart).length).toBeLessThanOrEqual(14_000);
  });
}
