import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listFiles } from '../../../src/content/.server/list-files';
import { FRAME_IDS } from '../../../src/content/markdown/headings';
import { parseMarkdown } from '../../../src/content/markdown/parse';

function html(nodes) {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      const [tag, props, ...children] = node;
      const attributes = Object.entries(props).map(([name, value]) => ` ${name}=${value}`);
      return `‹${tag}${attributes.join('')}›${html(children)}`;
    })
    .join('');
}

function published(text) {
  const { nodes, errors } = parseMarkdown(text);
  expect(errors).toEqual([]);
  return html(nodes);
}

const table = (row) => `| A | B |\n| - | - |\n${row}`;

test.each([
  [
    '9. maj: adgang\n28. maj: udtræk\n1. juni: krav',
    '‹p›9. maj: adgang‹p›28. maj: udtræk‹p›1. juni: krav',
  ],
  ['1. kvartal 2025\n1. kvartal 2026', '‹p›1. kvartal 2025‹p›1. kvartal 2026'],
  ['- 9. jan.: adgang', '‹ul›‹li›9. jan.: adgang'],
  ['2019. Founded\n2024. Sold', '‹ol start=2019›‹li›Founded‹li value=2024›Sold'],
  ['1. Call\n1. Wait', '‹ol›‹li›Call‹li›Wait'],
  ['1. Call\n2. May we come?', '‹ol›‹li›Call‹li›May we come?'],
  ['A<!-- private -->B%%private%% C', '‹p›AB C'],
  ['<!--\n## Private\n\n```\na\n```\n-->\n\nA `b` <!-- private -->', '‹p›A ‹code›b'],
  ['A\n\n    <!-- private -->\n\n%%\nprivate\n\nprivate\n%%', '‹p›A'],
  ['![A<!-- private -->](a.png)\n\n[//]: # (private)', '‹p›‹img src=a.png alt=A›'],
  ['`<!-- a -->`\n\n```\n%%b%% <br>\n```', '‹p›‹code›<!-- a -->‹pre›‹code›%%b%% <br>'],
  ['https\\://evil.test/a', '‹p›https://evil.test/a'],
  ['https://evil[.]test/a', '‹p›https://evil[.]test/a'],
  [
    'https://a.evil.test[.]dk and me@a.evil[.]test',
    '‹p›https://a.evil.test[.]dk and me@a.evil[.]test',
  ],
  ['See https://cert.test/a.', '‹p›See ‹a href=https://cert.test/a›https://cert.test/a.'],
  ['## Aim {#goal}\n## Goal', '‹h2 id=goal›Aim‹h2 id=goal-2›Goal'],
  ['## **Aim** {#1.-aim}', '‹h2 id=1.-aim›‹strong›Aim'],
  ['## Early hotline', '‹h2 id=early-hotline-2›Early hotline'],
  ['![A](Foto på taget (2).JPG)', '‹p›‹img src=Foto på taget (2).JPG alt=A›'],
  ['[A](/files/a b.pdf) [B](/b "b.pdf")', '‹p›‹a href=/files/a%20b.pdf›A ‹a href=/b›B'],
  ['1. maj: a\n1. pinsedag: b', '‹ol›‹li›maj: a‹li value=1›pinsedag: b'],
  ['1. og 2. maj: a\n1. juni: b', '‹p›1. og 2. maj: a‹p›1. juni: b'],
  ['Forløb:\n9. maj: a\n**28. maj:** b', '‹p›Forløb:‹br›\n9. maj: a‹br›\n‹strong›28. maj: b'],
  ['From Word.\nA heading\nMore.<br>\nLast.', '‹p›From Word.‹br›\nA heading‹br›\nMore.‹br›\nLast.'],
  ['It is wrapped.\nSo this\nruns on.', '‹p›It is wrapped.\nSo this\nruns on.'],
  [`${'Wide '.repeat(14)}in\nAarhus.`, `‹p›${'Wide '.repeat(14)}in\nAarhus.`],
  ['1.\tOne\na.\tPart\n2.\tTwo', '‹ol›‹li›One‹br›\na.\tPart‹li›Two'],
  ['•\tOne\no\tPart', '‹ul›‹li›One\n‹ul›‹li›Part\n'],
  ['## \n\n&nbsp;\n\n## {#x}\n\n## Aim { #goal }', '‹h2 id=goal›Aim'],
  ['Type %%1937 is elevated.%%private%%', '‹p›Type %%1937 is elevated.'],
  ['A __bold__ [[ -f a ]] or [^a]', '‹p›A ‹strong›bold [[ -f a ]] or [^a]'],
  ['    Access is denied.', '‹pre›‹code›Access is denied.'],
  ['a@corp.local, https://a.example.com/b', '‹p›a@corp.local, https://a.example.com/b'],
  [`${'a '.repeat(40)}b.\niPhones too.`, `‹p›${'a '.repeat(40)}b.‹br›\niPhones too.`],
  ['- **Aim**\nIts text.', '‹ul›‹li›‹strong›Aim‹br›\nIts text.'],
  ['A<br>B<BR />C', '‹p›A‹br›\nB‹br›\nC'],
  ['•\tOne\n•\u00a0Two', '‹ul›‹li›One‹li›Two'],
  ['- [ ] Open\n- [x] Done', '‹ul›‹li›☐ Open‹li›☑ Done'],
  ['C:\\\\Temp\\\\a\\_b, C:\\Temp\\a, CORP\\anna', '‹p›C:\\Temp\\a_b, C:\\Temp\\a, CORP\\anna'],
  [
    '<script>alert(1)</script> <name> <img src=x onerror=1>',
    '‹p›<script>alert(1)</script> <name> <img src=x onerror=1>',
  ],
  ['*.exe and *.dll, a== and b==, [1][2]', '‹p›*.exe and *.dll, a== and b==, [1][2]'],
])('%j is published as it was meant', (text, expected) => {
  expect(published(text)).toBe(expected);
});

test('a footnote leads to its text and back', () => {
  expect(published('So it is.[^a]\n\n[^a]: Ibid.').replaceAll('\n', '')).toBe(
    '‹p›So it is.‹sup›‹a id=_fnref-a role=doc-noteref href=#_fn-a›1' +
      '‹section role=doc-endnotes›‹hr›‹ol›‹li id=_fn-a›‹p›Ibid. ‹a role=doc-backlink href=#_fnref-a›↑',
  );
});

test.each([
  [table('| a | b | c |'), 'more cells'],
  [table('| `ls | wc` | b |'), 'write \\| for a |'],
  [table('| `ls | wc` |'), 'splits this code'],
  ['| A | B | C |\n| --- | --- |', 'table is not read'],
  ['\\\\fs02\\share', 'backslash'],
  ['D:\\Data\\_old', 'backslash'],
  ['C:\\*.bak', 'backslash'],
  ['HKU\\.DEFAULT', 'backslash'],
  ['Open __init__.py', 'as emphasis'],
  ['Find *.exe with pass***', 'as emphasis'],
  ['It is 2*3*4', 'as emphasis'],
  ['<!-- never closed', 'never closed'],
  ['for %%i in x do %%i', 'never closed'],
  ['Loop on %%i here. %%private%%', 'never closed'],
  ['A <!— private —>', 'signs are changed'],
  ['A \\<\\!-- private \\--\\>', 'signs are changed'],
  ['Try ..\\..\\boot.ini', 'backslash'],
  ['Set __proto__ here', 'as emphasis'],
  ['\tI 2025 blev de ramt.', 'indented'],
  [table('<!-- | a | b | -->\n| c | d |'), 'table is not read'],
  ['[contact-form-7 id="4"]', 'WordPress'],
  ['[vc_row]A[/vc_row]', 'WordPress'],
  ['So it is[^source]', 'footnote has no text'],
  ['•\tOne\no\tPart\nThe next paragraph.', 'empty line before'],
  ['#Heading', 'space after'],
  ['```sh', 'code is never closed'],
  ['\tThis paragraph was pasted from a word processor with its first line indented.', 'indented'],
  ['![[shot.png]]', 'Obsidian'],
  ['See [[Another note]]', 'Obsidian'],
  ['> [!note] Mind', '**Warning:**'],
  ['This ==matters== most', 'Highlighting'],
  ['<!-- wp:paragraph -->\n<p>Hello</p>', 'HTML is not read'],
  ['<img class="wp-image-7" src="a.png">', 'HTML is not read'],
  ['[caption id="attachment_7"]A[/caption]', 'WordPress'],
  ['![A](a.png){width="3in"}', 'braces'],
  ['A **bold **word', '** would show'],
  ['##Heading', 'space after'],
  ['[A](https://a.test/b c)', 'not read'],
  ['![][image1]', 'not read'],
  ['So it is.[^1]', 'footnote has no text'],
  ['[^1]: Ibid.', 'never uses'],
  ['[A][a]\n\n[a]: /x\n[a]: /y', 'same footnote or link'],
  ['>'.repeat(3000), 'more than 50 levels'],
  ['- '.repeat(3000) + 'a', 'more than 50 levels'],
  [`${'*'.repeat(200)}a${'*'.repeat(200)}`, 'more than 50 levels'],
  [`${'*a **a '.repeat(2000)}${' a** a*'.repeat(2000)}`, 'more than 500'],
  [table('| a | b |\n'.repeat(1665).trim()), 'more than 5000 cells'],
  ['*a '.repeat(240) + 'a* '.repeat(240), 'more than 50 levels'],
  ['[a'.repeat(9000), 'more than 500'],
])('mistake %# is refused, on its last line', (text, advice) => {
  expect(parseMarkdown(`<!--\n-->\nFine.\n\n${text}`).errors).toEqual([
    { line: 4 + text.split('\n').length, message: expect.stringContaining(advice) },
  ]);
});

test('a table pasted from a word processor is refused', () => {
  expect(parseMarkdown('Fine.\nFinding\tRisk\nOld server\tLow').errors).toEqual([
    { line: 2, message: expect.stringContaining('Put | between') },
  ]);
});

test('lines that stand apart keep their numbers', () => {
  expect(parseMarkdown('One.\nTwo.').passages).toContainEqual(
    expect.objectContaining({ text: 'Two.', line: 2 }),
  );
});

test('a comment is never published, whatever stands around it', () => {
  const around = fc.string({
    unit: fc.constantFrom(
      '\n',
      '\n\n',
      '> ',
      '- ',
      '1. ',
      '# ',
      '| ',
      '*',
      '[',
      '](',
      ')',
      'a',
      '    ',
    ),
    maxLength: 6,
  });
  const comment = fc.constantFrom('<!-- secret -->', '%%secret%% ', '<!--\n\nsecret\n\n-->');
  const property = fc.property(around, comment, around, (before, typed, after) => {
    // After four spaces, other text makes the line code.
    fc.pre(!before.includes('    '));
    expect(JSON.stringify(parseMarkdown(before + typed + after).nodes)).not.toContain('secret');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('no heading can take an id that the frame uses', () => {
  const ids = ['layout', 'components', 'search', 'navigation', 'network', 'consent']
    .flatMap((folder) => listFiles(`src/${folder}`).map((file) => `src/${folder}/${file}`))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/(?:\sid=|_ID = )["']([a-z-]+)/g)])
    .map(([, id]) => id);
  expect(ids).toContain('main');
  expect(FRAME_IDS).toEqual(expect.arrayContaining(ids));
});

test.each(['post@holm.test', '<post@holm.test>', 'www.holm.dk'])(
  'a postal address that ends in %s keeps its lines',
  (last) => {
    const [paragraph] = parseMarkdown(`Holm ApS\nVoldgade 7\n8000 Aarhus C\n${last}`).nodes;
    expect(paragraph.filter((node) => node[0] === 'br')).toHaveLength(3);
  },
);
