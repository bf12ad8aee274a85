import type * as z from 'zod';
import { isRecord } from '../values.ts';
import { findLikelyName, suggest } from '../suggest.ts';
import { CURLY_QUOTES, startsCurly, explainWrongDash } from '../load/typography.ts';
import { COLON_IN_TEXT } from '../load/yaml-syntax.ts';

type Issue = z.core.$ZodRawIssue;

const LIST = 'Write a list here: each entry on a line of its own, after "- ".';

/** The start of the typed value, also if a colon made YAML parse it as a key. */
const getFirstText = (input: unknown): string =>
  String(isRecord(input) ? Object.keys(input)[0] : input);

function explainShape(expected: string, input: unknown): string {
  if (expected === 'array') return explainWrongDash(getFirstText(input)) ?? LIST;
  if (expected === 'object')
    return 'Write fields here, each as "name: value" on a line of its own.';
  if (Array.isArray(input)) {
    return 'Write one text here, not a list. Put it in quotes if it starts with [ or a dash.';
  }
  return startsCurly(getFirstText(input)) ? CURLY_QUOTES : COLON_IN_TEXT;
}

function explainOptions(typed: unknown, values: readonly unknown[]): string {
  const options = values.map(String);
  const all = `Write one of: ${options.join(', ')}.`;
  return typeof typed === 'string'
    ? `"${typed}" is not an option. ${suggest(findLikelyName(typed, options), all)}`
    : all;
}

/** Zod's own faults in an editor's words. A message that a schema gives takes precedence. */
export function explainIssue(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return explainShape(issue.expected, issue.input);
    case 'invalid_value':
      return explainOptions(issue.input, issue.values);
    case 'invalid_union':
      return issue.discriminator && isRecord(issue.input) && Array.isArray(issue.options)
        ? explainOptions(issue.input[issue.discriminator], issue.options)
        : undefined;
    case 'too_small':
      return issue.origin === 'array'
        ? `Add entries: the list needs at least ${issue.minimum}.`
        : undefined;
    default:
      return undefined;
  }
}
