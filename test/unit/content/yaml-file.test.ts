import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadYaml as parse } from '../../support/one-file';

const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file as people save it', () => {
  const text = 'city: Køge\nlead: >-\n  Two\n  lines\nlist:\n  - Århus\n';

  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['decomposed letters', text.normalize('NFD')],
    ['no-break spaces as indentation', text.replace(/(?<=^ *|-|:) /gm, '\u00a0')],
  ])('reads the same with %s', (_, saved) => {
    const { data, findings } = parse(saved);
    expect(findings).toEqual([]);
    expect(data).toEqual({ city: 'Køge', lead: 'Two lines', list: ['Århus'] });
  });

  test('is refused in a legacy encoding, at the first line that shows it', () => {
    expect(parse(Buffer.from('a: b\ncity: Køge', 'latin1')).findings).toMatchObject([
      { file: 'file.yaml', line: 2, message: expect.stringContaining('UTF-8') },
    ]);
  });
});

test.each([
  ['a: 0800', '0800'],
  ['a: +4512345678', '+4512345678'],
  ['a: 1.10', '1.10'],
  ['a: no', 'no'],
  ['a: 2025-01-02', '2025-01-02'],
  ['a: {brand}', '{brand}'],
  ['a: {brand} is here', '{brand} is here'],
  ['a: [{brand}, b]', ['{brand}', 'b']],
  ["a: 'We are #1' # a comment", 'We are #1'],
  ['a: 10 # first', '10'],
  ['a: C# and /x#y', 'C# and /x#y'],
  ['b: &shared x\na: *shared', 'x'],
  ['a: One\vmore\x07', 'One more'],
  ['a: "One\\vmore"', 'One more'],
  ['a: \u200edefensive\u00a0\u200b', 'defensive'],
  ["a:\u202f'quoted'\u00a0", 'quoted'],
  ['a: Sikkerheds\u00adtest', 'Sikkerheds\u00adtest'],
  ['a: {måned} it is', '{måned} it is'],
  ['a: "One\\nmore \\"so\\" C:\\\\temp"', 'One\nmore "so" C:\\temp'],
  ['a: 10\u00a0kr.', '10\u00a0kr.'],
  ['a: a\u00a0b\u00a0c\u00a0d\u00a0e', 'a b c d e'],
  ['a:', undefined],
  ["a: ' '", undefined],
  ['a: ~', undefined],
])('%j reads as %j', (text, value) => {
  const { data, findings } = parse(text);
  expect(findings).toEqual([]);
  expect(data.a).toEqual(value);
});

test.each([
  ['a: We are #1', 'dropped as a comment'],
  ['a: #1 in Denmark', 'dropped as a comment'],
  ['a: We are\n  #1 in Denmark', 'dropped as a comment'],
  ['a: **Bold** text', 'cannot start with *'],
  ['a: **Bold**', 'cannot start with *'],
  ['a: &co text', 'cannot start with &'],
  ['a: !important text', 'cannot start with !'],
  ['a: >5', 'cannot start with >'],
  ['a: > 5 days', 'cannot start with >'],
  ['a: [Draft] text', 'cannot start with ['],
  ['a: - text', 'cannot start with -'],
  ['a: Note: this', 'A colon in the text'],
  ['a: „Note: this“', 'Curly quotes'],
  ['a: ‘We are #1’', 'Curly quotes'],
  ['• Entry', 'bullet "•"'],
  ['a: {brand}: this', 'A colon in the text'],
  ['a: One\n  and note: two', 'runs on to a line with a colon'],
  ["a: 'It's here'", 'ends the text too early'],
  ['a: "Open', 'never closed'],
  ['a: "C:\\dir"', 'single quotes'],
  ['a: "In C:\\new"', 'single quotes'],
  ['a: "As domain\\anna"', 'single quotes'],
  ['a: "On \\\\fs02"', 'single quotes'],
  ['a:text', 'space after the colon'],
  ['\ta: 1\n\tb: 2', 'tab'],
  ['first: again', 'given twice'],
  ['```', 'pasted text'],
  ['---', 'second document'],
  ['stray words', 'not valid YAML'],
])('%j gives one fault that says "%s"', (line, cause) => {
  expect(parse(`first: line\n${line}\nlast: line\n`).findings).toMatchObject([
    { line: 2, message: expect.stringContaining(cause) },
  ]);
});

test('a list entry that is indented too far is not joined to the one above', () => {
  expect(parse('list:\n  - one\n    - two').findings).toMatchObject([
    { line: 2, path: ['list', 0] },
  ]);
});

test('separate syntax faults are all reported', () => {
  expect(parse('a: One: two\nb: fine\nc: Three: four').findings).toMatchObject([
    { line: 1 },
    { line: 3 },
  ]);
});

test('aliases that explode or loop are refused', () => {
  const levels = Array.from(
    { length: 12 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
  );
  for (const text of [`a0: &a0 [x]\n${levels.join('\n')}\nb: *a12`, 'a: &a [*a]']) {
    expect(parse(text)).toMatchObject({
      data: undefined,
      findings: [{ file: 'file.yaml', message: expect.stringContaining('aliases') }],
    });
  }
});

test('a field is found on its line, and an absent one on the line of its entry', () => {
  const source = parse('# Comment\nitems:\n  - a: 1\n  - a: 2\n    b: 3');
  expect(source.getLine(['items', 1, 'b'])).toBe(5);
  expect(source.getLine(['items', 1, 'c'])).toBe(4);
});

const typed = fc
  .array(fc.constantFrom(...'ab1ø #:*&!-?[]{},\'"|>%@', '{brand}'), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join('').trim())
  .filter(Boolean);

test('text that is properly quoted reads back unchanged', () => {
  const property = fc.property(typed, (a) => {
    expect(parse(stringify({ a }))).toMatchObject({ data: { a }, findings: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an unquoted sentence is never changed in silence', () => {
  const property = fc.property(typed, typed, (start, end) => {
    fc.pre(!/^['"]/.test(start));
    const sentence = `${start} word ${end}`;
    const { data, findings } = parse(`a: ${sentence}`);
    // A list or a set of fields is left for the schema to refuse.
    if (findings.length === 0 && typeof data.a !== 'object') expect(data.a).toBe(sentence);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
