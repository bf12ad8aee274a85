import { expect, test } from 'vitest';
import * as z from 'zod';
import { createDiskInput } from '../../../src/content/.server/read-content';
import { formatPath } from '../../../src/content/findings';
import { resolveEntry } from '../../../src/content/resolve/resolve-entry';
import { questionsFile } from '../../../src/schemas/content/catalogue';
import {
  flag,
  icon,
  integer,
  list,
  point,
  serviceLine,
  template,
  text,
} from '../../../src/schemas/content/fields';
import { validateYaml } from '../../support/one-file';
import { FIXTURE } from '../../support/sites';

const fields = z
  .strictObject({
    title: text,
    count: template('count'),
    order: integer,
    sample: flag,
    line: serviceLine,
    icon,
    points: list(point),
    words: list(text),
    steps: z.record(z.enum(['first']), text),
  })
  .partial();

const input = createDiskInput(FIXTURE);
const locale = { live: { language: { code: 'en' } } };

async function check(yaml, schema = fields) {
  const context = { input, locale, placeholders: { brand: 'A & B' } };
  const { value, findings } = await resolveEntry(validateYaml(yaml, schema), context);
  const faults = findings
    .filter(({ severity }) => severity === 'error')
    .map(({ file, line, path, message }) => ({ file, line, field: formatPath(path), message }));
  return { value, faults };
}

test('values are filled in and converted', async () => {
  const yaml =
    'title: <b>{brand}</b>\ncount: {count} more\norder: 010\nsample: Yes\nicon: minus\nline:';
  expect((await check(yaml)).value).toEqual({
    title: '<b>A & B</b>',
    count: '{count} more',
    order: 10,
    sample: true,
    icon: ['M5 12l14 0'],
  });
});

test.each([
  ['titel: x', 1, 'titel', 'Did you mean "title"?'],
  ['steps:\n  frist: x', 2, 'steps.frist', 'Did you mean "first"?'],
  ['colour: x', 1, 'colour', 'The fields here are: title, count,'],
  ['points:\n  - title: x\n    descripton: y', 3, 'points[1].descripton', 'mean "description"?'],
  ['points:\n  - title: x', 2, 'points[1].description', 'missing. Add "description:"'],
  ['points:\n  - title: x\n    description:', 3, 'points[1].description', 'field is empty'],
  ['points:\n  - x', 2, 'points[1]', 'Write fields here'],
  ['words:\n  - x\n  -', 3, 'words[2]', 'entry is empty'],
  ['words:\n  - Note: this', 2, 'words[1]', 'A colon in the text'],
  ['words:\n  - “Note: this”', 2, 'words[1]', 'Curly quotes'],
  ['line: ‘offensive’', 1, 'line', 'Curly quotes'],
  ['words:\n  — x\n  — y', 1, 'words', 'dash or bullet "—"'],
  ['words: x', 1, 'words', 'Write a list'],
  ['words: []', 1, 'words', 'at least 1'],
  ['title: [x]', 1, 'title', 'not a list'],
  ['title: {Brand}', 1, 'title', 'Unknown placeholder {Brand}. Did you mean "{brand}"?'],
  ['title: In ${HOME}', 1, 'title', '{HOME}. In Markdown, backticks'],
  ['draft: true', 1, 'draft', 'cannot be a draft'],
  ['count: {something}', 1, 'count', 'Use one of: {count} {brand}'],
  ['order: 1.000', 1, 'order', 'whole number'],
  ['sample: maybe', 1, 'sample', 'true or false'],
  ['line: ofensive', 1, 'line', 'Did you mean "offensive"?'],
  ['line: red', 1, 'line', 'one of: awareness, defensive, offensive'],
  ['icon: sheild-lock', 1, 'icon', 'Did you mean "shield-lock"?'],
  ['icon: constructor', 1, 'icon', 'There is no icon'],
  ['# Nothing', 1, '', 'The file is empty'],
])('%j gives one fault, on line %i at %s', async (yaml, line, field, advice) => {
  expect(await check(yaml)).toEqual({
    faults: [{ file: 'file.yaml', line, field, message: expect.stringContaining(advice) }],
  });
});

test('a misspelt type of question gets the likely one', async () => {
  const { faults } = await check('- id: a\n  label: b\n  type: numbr', questionsFile);
  expect(faults).toMatchObject([{ line: 3, message: expect.stringContaining('mean "number"?') }]);
});

test('a list without entries can be written as []', async () => {
  const { faults } = await check('words:', z.strictObject({ words: z.array(text) }));
  expect(faults).toMatchObject([{ message: expect.stringContaining('write []') }]);
});
