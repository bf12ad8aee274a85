import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/content/markdown/parse';
import { markdownFile } from '../../support/content-fixture';
import { smallSiteWith } from '../../support/read-fixture';

const DATE = { date: '2026-03-05' };
const starting = (...lines) => lines.map((line) => expect.stringContaining(line));
const picture = () =>
  sharp({ create: { width: 1600, height: 800, channels: 3, background: '#ccc' } })
    .png()
    .toBuffer();

test('text becomes elements, with placeholders filled outside code, and HTML as text', async () => {
  const text = [
    '# Notes',
    '# Rådgivning',
    '<b onclick="x">{brand}</b> `{brand}` [Write](mailto:{email}) [up](#raadgivning) http://bad.example',
    '### Rådgivning',
    '```sh\necho {brand} {other}\n```',
    '| A |\n| -: |\n| 1 |',
    '![A map](<kort på.png>)',
  ].join('\n\n');
  const { content } = smallSiteWith({
    'en/pages/notes.md': markdownFile('Notes', {}, text),
    'images/kort på.png': await picture(),
  });

  expect((await content()).documents.find(({ id }) => id === 'notes').body).toEqual([
    ['h2', { id: 'raadgivning' }, 'Rådgivning'],
    [
      'p',
      {},
      '<b onclick="x">Fyrkat Security</b> ',
      ['code', {}, '{brand}'],
      ' ',
      ['a', { href: 'mailto:hello@fyrkat.example' }, 'Write'],
      ' ',
      ['a', { href: '#raadgivning' }, 'up'],
      ' ',
      'http://bad.example',
    ],
    ['h3', { id: 'raadgivning-2' }, 'Rådgivning'],
    ['pre', {}, ['code', {}, 'echo {brand} {other}']],
    [
      'table',
      {},
      ['thead', {}, ['tr', {}, ['th', { align: 'right' }, 'A']]],
      ['tbody', {}, ['tr', {}, ['td', { align: 'right' }, '1']]],
    ],
    [
      'p',
      {},
      [
        'img',
        {
          src: expect.stringMatching(/^\/assets\/images\/\w+\.webp$/),
          width: 1600,
          height: 800,
          alt: 'A map',
        },
      ],
    ],
  ]);
});

test('a file from Windows gives the same page', async () => {
  const text = (title) => markdownFile(title, DATE, '## Blåbær\n\nOne\ntwo\n\n```\ncode\n```');
  const windows = (title) => `\ufeff${text(title).replaceAll('\n', '\r\n')}`;
  const { insights } = await smallSiteWith({
    'en/insights/a.md': text('A'),
    'en/insights/b.md': windows('B'),
    'en/insights/c.MD': Buffer.from(windows('C'), 'utf16le'),
  }).content();
  expect(insights.map(({ body, date }) => ({ body, date }))).toEqual(
    Array(3).fill({ body: insights[0].body, ...DATE }),
  );
});

test('each fault has its file and line', async () => {
  const text = [
    '[a](/no-such)',
    '[b](#no-such)',
    '[c](/terms#no-such)',
    '[d](javascript:alert(1))',
    '![](map.png)',
    '{brnad}',
    '[e](/draft)',
    '[f](/files/no-such.pdf)',
  ].join('\n');
  const { faults } = smallSiteWith({
    'en/insights/a.md': markdownFile('A', DATE, text),
    'en/insights/b.md': markdownFile('B', {
      date: '03/05/2026',
      author: 'Nobody',
      services: ['mrd'],
    }),
    'en/insights/My Post.md': markdownFile('C', DATE),
    'en/pages/draft.md': markdownFile('D', { draft: true }),
    'en/pages/files.md': markdownFile('E'),
    'en/pages/team.md': markdownFile('F'),
    'en/roles/a.md': markdownFile('G', { ...DATE, closes: '2026-03-04' }),
    'en/roles/b.md': Buffer.from(markdownFile('Blåbær', DATE), 'latin1'),
    'images/map.png': await picture(),
  });
  expect(await faults()).toEqual(
    starting(
      'Rename it to insights/my-post.md',
      'a.md:10 Say what the image shows',
      'a.md:11 Unknown placeholder {brnad}. Did you mean "{brand}"?',
      'a.md:13 There is no page "/files/no-such.pdf"',
      'a.md:6 There is no page "/no-such"',
      'a.md:7 /insights/a has no "#no-such"',
      'a.md:8 /terms has no "#no-such"',
      'a.md:9 Start the link with',
      'b.md:4 Which is meant',
      'b.md:5 pages/team.yaml has nobody named "Nobody"',
      'b.md:7 There is no service "mrd". Did you mean "mdr"?',
      'files.md:1 The address /files is taken',
      'team.md:1 The address /team is taken by data/en/pages/team.yaml:1',
      'roles/a.md:5 This is before the date',
      'roles/b.md:2 The file is not saved as UTF-8',
    ),
  );
});

test('a draft is a page only while editing, and alone makes no list', async () => {
  const { content } = smallSiteWith({
    'en/insights/a.md': markdownFile('A', { ...DATE, draft: true }),
  });
  const insightPaths = async (withDrafts) =>
    (await content(withDrafts)).pageList
      .map(({ path }) => path)
      .filter((path) => path.startsWith('/insights'));
  expect(await insightPaths(false)).toEqual([]);
  expect(await insightPaths(true)).toEqual(['/insights', '/insights/a']);
});

test('notes, and downloads that would run, are skipped with a warning', async () => {
  const runs = ['a.HTML', 'b.svg', 'c.js', 'd.xml', 'e.xhtml', 'no-ending'];
  const published = ['Årsrapport 2026.pdf'];
  const { warnings, loadSite } = smallSiteWith({
    'en/pages/notes.md': Buffer.from('Husk blåbær', 'latin1'),
    'en/pages/links.md': markdownFile('Links', {}, '[Report](</files/Årsrapport 2026.pdf>)'),
    ...Object.fromEntries([...runs, ...published].map((name) => [`files/${name}`, '%PDF-1.4'])),
  });
  expect(await warnings()).toEqual(
    starting('notes.md: This file is skipped', ...runs.map((name) => `${name}" is not published`)),
  );
  const files = [...(await loadSite()).assets.keys()].filter((address) =>
    address.startsWith('/files/'),
  );
  expect(files.sort()).toEqual(['/files/pgp-key.asc', '/files/Årsrapport 2026.pdf']);
});

test('no-break spaces in pasted text still make headings and lists', () => {
  const text = '## Steps\n\n1. One\n\n- Two'.replace(/(?<=[#.-]) /g, '\u00a0');
  expect(parseMarkdown(text).nodes.map(([tag]) => tag)).toEqual(['h2', 'ol', 'ul']);
});

test('any headings get anchors of their own', () => {
  const property = fc.property(
    fc.array(fc.constantFrom('Main', 'A', 'a', 'A 2', '漢', '?')),
    (titles) => {
      const { anchors } = parseMarkdown(titles.map((title) => `## ${title}`).join('\n'));
      expect(new Set([...anchors, 'main', '']).size).toBe(titles.length + 2);
    },
  );
  fc.assert(property, { seed: 1 });
});
