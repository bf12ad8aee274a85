import { create } from 'fontkitten';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import { drawBackdrop, drawSocialImage } from '../../../build/discovery/social-image';
import { pickFont, toFontCss } from '../../../src/theme/fonts';
import { readStaticFont, readVariableFont } from '../../support/fonts';
import { contentWith, smallSiteWith } from '../../support/read-fixture';

const ASCII = String.fromCodePoint(...Array(128).keys());
const ttf = await subsetFont(readStaticFont(400), `${ASCII}æøåÆØÅ`, { targetFormat: 'sfnt' });

function siteWithFonts(fonts, files, createSite = smallSiteWith) {
  const site = createSite();
  for (const [name, bytes] of Object.entries(files)) site.write(`fonts/${name}`, bytes);
  site.edit('site.yaml', (settings) => (settings.fonts = fonts));
  return site;
}
const listFontFindings = async (site) =>
  (await site.findings())
    .filter(({ code }) => /font|lfs/.test(code))
    .map(({ severity, message }) => `${severity}: ${message}`);

test('a file for each weight is published as WOFF2, under its own weight, and the original is not', async () => {
  const files = { 'a.ttf': ttf, 'b.woff2': readStaticFont(700), 'OFL.txt': 'A licence' };
  const site = siteWithFonts({ text: ['b.woff2', 'a.ttf'] }, files);
  const { assets, contents, findings } = await site.loadSite();
  const css = toFontCss(contents[0].site.fonts);
  const faces = [...css.matchAll(/font-weight:(\d+)[^}]*url\((.*?)\)/g)].map(([, weight, src]) => {
    const font = create(assets.get(src));
    return [weight, font.type, font['OS/2'].usWeightClass, font.hasGlyphForCodePoint(0xe5)];
  });
  expect(faces).toEqual([
    ['700', 'WOFF2', 700, true],
    ['400', 'WOFF2', 400, true],
  ]);
  expect([...assets.values()]).not.toContainEqual(files['b.woff2']);
  expect(findings.filter(({ file }) => file.includes('/fonts/'))).toEqual([]);
  // Each letter of this font is 0.6 em wide, and Arial's average is 0.446.
  expect(css).toMatch(/font-weight:400 500;[^}]*size-adjust:134\.6%;ascent-override:74\.7%/);
});

test('an italic file is used for italics alone', async () => {
  const files = { 'i.woff2': readStaticFont(400, 'latin', 'italic'), 'a.ttf': ttf };
  const { fonts } = (await siteWithFonts({ text: Object.keys(files) }, files).content()).site;
  const [italic, upright] = fonts.text;
  expect(toFontCss(fonts)).toContain(
    `400 400;font-style:italic;font-display:swap;src:url(${italic.src})`,
  );
  expect(pickFont(fonts.text, 400)).toBe(upright);
});

test('a variable font keeps the weights of the text, and only one as headings', async () => {
  const site = siteWithFonts(
    { text: 'v.woff2', headings: 'v.woff2' },
    { 'v.woff2': readVariableFont() },
  );
  const { assets, contents } = await site.loadSite();
  const { text, headings } = contents[0].site.fonts;
  expect(create(assets.get(text.src)).variationAxes.wght).toMatchObject({ min: 400, max: 700 });
  expect(create(assets.get(headings.src)).variationAxes).toEqual({});
  expect(text.metrics.bold.width).toBeGreaterThan(text.metrics.regular.width);
});

test('a link preview is set in the typeface of the headings', async () => {
  async function draw(site) {
    const { assets, contents } = await site.loadSite();
    for (const [address, bytes] of assets) site.write(`files${address}`, bytes);
    const backdrop = await drawBackdrop(`${site.dir}/files`, contents[0].site);
    return (await drawSocialImage(backdrop, 'Rådgivning')).toString('base64');
  }
  const own = await draw(siteWithFonts({ headings: 'a.ttf' }, { 'a.ttf': ttf }));
  expect(own === (await draw(smallSiteWith()))).toBe(false);
});

test('a font without æ, ø and å is reported only where there is Danish', async () => {
  const files = { 'a.woff2': await subsetFont(readStaticFont(400), `${ASCII}åÅ`) };
  expect(await listFontFindings(siteWithFonts({ text: 'a.woff2' }, files))).toEqual([]);
  expect(await listFontFindings(siteWithFonts({ text: 'a.woff2' }, files, contentWith))).toEqual([
    expect.stringContaining('blocker: "a.woff2" lacks æ ø Æ Ø,'),
  ]);
});

test('fonts over the budget are reported with the weight of each file that a page loads', async () => {
  const files = { 'v.woff2': readVariableFont() };
  for (const weight of [100, 400, 500, 900]) files[`${weight}.woff2`] = readStaticFont(weight);
  const text = ['100.woff2', '400.woff2', '500.woff2', '900.woff2'];
  expect(await listFontFindings(siteWithFonts({ text, headings: 'v.woff2' }, files))).toEqual([]);
  expect(
    await listFontFindings(
      siteWithFonts({ text: 'v.woff2', headings: 'v.woff2' }, { 'v.woff2': files['v.woff2'] }),
    ),
  ).toEqual([
    expect.stringMatching(
      /^warning: The fonts weigh \d\d kB .*: v.woff2 3\d kB, v.woff2 \d\d kB\./,
    ),
  ]);
});

test.each([
  ['a web page', '<!doctype html>', 'is damaged or is no font'],
  ['an empty file', '', 'is damaged or is no font'],
  ['half a WOFF2', readStaticFont(400).subarray(0, 5000), 'is damaged or is no font'],
  ['half a TTF', ttf.subarray(0, ttf.length / 2), 'is damaged or is no font'],
  ['an LFS pointer', 'version https://git-lfs.github.com/spec/v1\n', 'is a Git LFS pointer'],
  ['the Cyrillic part', readStaticFont(400, 'cyrillic'), 'lacks the letters a to z'],
])('%s is refused', async (_, bytes, reason) => {
  expect(await listFontFindings(siteWithFonts({ text: 'a.ttf' }, { 'a.ttf': bytes }))).toEqual([
    expect.stringContaining(`error: "a.ttf" ${reason}`),
  ]);
});

test('a mistyped name and an unused font are named', async () => {
  expect(await listFontFindings(siteWithFonts({ text: 'firm.tff' }, { 'firm.ttf': ttf }))).toEqual([
    expect.stringMatching(/^error: There is no font "firm.tff".*firm.ttf/),
  ]);
  expect(await listFontFindings(siteWithFonts({}, { 'firm.ttf': ttf }))).toEqual([
    expect.stringContaining('warning: This font is not used'),
  ]);
});
