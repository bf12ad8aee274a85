import * as z from 'zod';
import { fieldName } from '../findings.ts';
import { CURLY_QUOTES, isInCurlyQuotes } from '../load/typography.ts';
import { childSchema, unwrapSchema, type Schema } from '../schema-tree.ts';
import { likelyName } from '../suggest.ts';
import { isRecord, textAt, valueAt, type Path } from '../values.ts';
import { explainIssue } from './explain-issue.ts';

interface FieldError {
  path: Path;
  message: string;
}

function fieldNames(schema: Schema | undefined): string[] {
  const names = (schema ? unwrapSchema(schema) : []).flatMap((layer) => {
    if (layer instanceof z.ZodObject) return Object.keys(layer.shape);
    const keys = layer instanceof z.ZodRecord && layer.keyType;
    return keys instanceof z.ZodEnum ? keys.options.map(String) : [];
  });
  return [...new Set(names)];
}

function absence(issue: z.core.$ZodIssue, data: unknown): string {
  const name = issue.path.at(-1);
  if (typeof name === 'number') return 'This entry is empty. Fill it in or remove its dash.';
  const parent = valueAt(data, issue.path.slice(0, -1));
  if (!isRecord(parent) || !(String(name) in parent))
    return `This field is missing. Add "${String(name)}:".`;
  return issue.code === 'invalid_type' && issue.expected === 'array'
    ? 'This list is empty. Add an entry, or write [] after the colon.'
    : 'This field is empty. Fill it in.';
}

function getMessage(issue: z.core.$ZodIssue, data: unknown): string {
  if (valueAt(data, issue.path) === undefined) return absence(issue, data);
  if (isInCurlyQuotes(textAt(data, issue.path) ?? '')) return CURLY_QUOTES;
  return issue.message.replace(/(?<![.?/])$/, '.');
}

/** Checks a file's data. There is a value only when there is no error. */
export function checkSchema<Value>(
  data: unknown,
  schema: z.ZodType<Value>,
): { value?: Value; errors: FieldError[] } {
  if (data === undefined)
    return { errors: [{ path: [], message: 'The file is empty. Restore its text.' }] };
  const result = schema.safeParse(data, { error: explainIssue });
  if (result.success) return { value: result.data, errors: [] };

  // A misspelt field is one mistake, though the right one is missing too.
  const misspelt = new Set<string>();
  function unknownField(path: Path, key: string): FieldError {
    const fields = fieldNames(path.reduce<Schema | undefined>(childSchema, schema));
    const absent = fields.filter((name) => valueAt(data, [...path, name]) === undefined);
    const likely = likelyName(key, absent);
    if (likely) misspelt.add(fieldName([...path, likely]));
    const advice = likely
      ? `Did you mean "${likely}"?`
      : `Remove it, or check its indentation. The fields here are: ${fields.join(', ')}.`;
    return { path: [...path, key], message: `Unknown field. ${advice}` };
  }
  const errors = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => unknownField(issue.path, key))
      : { path: issue.path, message: getMessage(issue, data) },
  );
  return { errors: errors.filter(({ path }) => !misspelt.has(fieldName(path))) };
}
