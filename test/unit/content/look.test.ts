import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { getArtwork, listDrawings } from '../../../src/content/.server/views/artwork';
import { getNotice } from '../../../src/content/.server/views/notice';
import { isOver } from '../../../src/i18n/dates';
import { countColumns } from '../../../src/theme/columns';
import { copyContent } from '../../support/content-fixture';
import { readCached } from '../../support/read-fixture';
import { FIXTURE } from '../../support/sites';

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 10"/>`;

/** Reads the released content, with these lines added to site.yaml. */
function withSettings(lines, from = 'test/fixtures/format-1', prepare = undefined) {
  const fixture = copyContent(from);
  onTestFinished(fixture.dispose);
  fixture.write('images/square.svg', svg(10));
  fixture.write('images/wide.svg', svg(30));
  fixture.write('site.yaml', `${readFileSync(`${from}/site.yaml`)}\n${lines}\n`);
  prepare?.(fixture);
  return readCached(fixture.dir);
}

test.each([
  [
    "colours: { defensive: '#777777' }",
    /colours\.defensive\n.*nearest colour that passes is '#6\w+'/,
  ],
  ["colours: { defensive: '#e11d1d' }", /Red means an emergency/],
  ["colours: { defensive: '#0b648780' }", /solid colour/],
  ['colours: { defensive: blå }', /solid colour/],
  ['colours:\n  defensive: #0b6487', /site\.yaml:\d+ {2}colours\.defensive\n.*quotes/],
  ["colours: { defence: '#0b6487' }", /colours\.defence\n.*defensive/],
  ["colours: { brand: '#e11d1d' }", /colours\.brand\n.*Red means an emergency/],
  ['theme: lihgt', /theme\n.*light/],
  ['icon: wide.svg', /must be square/],
  ['icon: https://cdn.firma.dk/icon.png', /images folder/],
  ['artwork: { ring: nothing }', /no image "nothing"/],
  ['notice: { text: Hello, link: /contakt }', /site\.yaml:\d+ {2}notice\.link\n.*\/contact/],
  ['notice: { text: Hello, link: "javascript:alert(1)" }', /Start the link with/],
  ['notice: { text: { da: Hej } }', /Add "en:"/],
  ['notice: { text: Hello, lastDay: soon }', /notice\.lastDay/],
  [`notice: { text: ${'Long '.repeat(40)} }`, /160 characters/],
])('%s is refused', async (lines, message) => {
  await expect(withSettings(lines)).rejects.toThrow(message);
});

test.each([
  ['', ['fortress', 'awareness', 'defensive', 'offensive']],
  ['artwork: { fortress: wide.svg, defensive: None }', ['awareness', 'offensive']],
  ['artwork: { ring: square.svg }', ['fortress']],
])('with "%s", the drawings published are %j', async (lines, names) => {
  const { contents } = await withSettings(lines);
  expect(listDrawings(contents)).toEqual(names.map((name) => `/static/${name}.svg`));
});

test('a line keeps a picture of its own when the ring is removed', async () => {
  const { contents } = await withSettings('artwork: { ring: none, offensive: wide.svg }');
  expect(getArtwork(contents[0]).lines).toEqual({
    offensive: expect.objectContaining({ width: 30 }),
  });
});

describe('the notice', () => {
  test('has each language’s words, one id, and a link where the page exists', async () => {
    const lines = 'notice: { text: { en: New, da: Ny }, link: /only-english }';
    const { contents } = await withSettings(lines, FIXTURE, (fixture) =>
      fixture.write(
        'en/pages/only-english.md',
        '---\ntitle: Only\ndescription: Here.\n---\n\nText.\n',
      ),
    );
    const [english, danish] = contents.map((content) => getNotice(content, contents, 0));
    expect(english).toMatchObject({ text: 'New', link: '/only-english' });
    expect(danish).toMatchObject({ text: 'Ny', link: undefined, id: english.id });
  });

  const noticeAt = (notice, now) => {
    const content = { site: { notice }, ui: {} };
    return getNotice(content, [content], now);
  };

  test('is another once its words change', () => {
    expect(noticeAt({ text: 'One' }, 0).id).not.toBe(noticeAt({ text: 'Two' }, 0).id);
  });

  test('ends in the browser at the moment when a build would leave it out', () => {
    const days = fc.date({ min: new Date('2020'), max: new Date('2060'), noInvalidDate: true });
    const property = fc.property(days, (date) => {
      const lastDay = date.toISOString().slice(0, 10);
      const { endsAt } = noticeAt({ lastDay }, 0);
      expect(isOver(lastDay, endsAt - 1)).toBe(false);
      expect(noticeAt({ lastDay }, endsAt)).toBeUndefined();
    });
    fc.assert(property, { seed: 1 });
  });
});

test('a grid has no more columns than things, and four stand two and two', () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((count) => countColumns(count, 3))).toEqual([
    1, 1, 2, 3, 2, 3, 3, 3,
  ]);
});
