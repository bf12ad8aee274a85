import { defineProblem } from '../findings.ts';
import { CURLY_QUOTES } from '../load/typography.ts';
import { suggest } from '../suggest.ts';

export const emptyFile = defineProblem(
  'empty-file',
  'The file is empty. Write its fields.',
  'Fill this in.',
);

export const missingField = defineProblem<{ name: string }>(
  'missing-field',
  ({ name }) => `This field is missing. Add "${name}:".`,
  'Fill this in.',
);

export const emptyField = defineProblem(
  'empty-field',
  'This field is empty. Fill it in.',
  'Fill this in.',
);

export const emptyList = defineProblem(
  'empty-list',
  'This list is empty. Add an entry, or write [] after the colon.',
  'Add an entry, and fill it in.',
);

export const emptyListEntry = defineProblem(
  'empty-list-entry',
  'This entry is empty. Fill it in or remove its dash.',
  'Fill in this entry, or remove it.',
);

export const unknownField = defineProblem<{ likely?: string; fields: string[] }>(
  'unknown-field',
  ({ likely, fields }) =>
    `Unknown field. ${suggest(likely, `Remove it, or check its indentation. The fields here are: ${fields.join(', ')}.`)}`,
  'The site does not know this field. Ask a developer to remove it.',
);

export const cannotBeDraft = defineProblem(
  'cannot-be-draft',
  'This file cannot be a draft, since the site needs it. Remove this line.',
  'This cannot be a draft, since the site needs it. Ask a developer to remove the mark.',
);

export const curlyQuotes = defineProblem(
  'curly-quotes',
  CURLY_QUOTES,
  'Remove the quotation marks around this value.',
);

/** The reason is the schema's own message. */
export const invalidValue = defineProblem<{ reason: string }>('invalid-value', ({ reason }) =>
  reason.replace(/(?<![.?/])$/, '.'),
);

export const markdownMistake = defineProblem<{ advice: string; line: number }>(
  'markdown-mistake',
  ({ advice }) => advice,
  ({ advice, line }) => `Line ${line}: ${advice}`,
);
