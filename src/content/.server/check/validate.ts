import * as z from 'zod';
import { explainIssue } from './explain-issue.ts';
import { fieldName, type Fault, type Path } from './faults.ts';
import { fillPlaceholders, type Placeholders } from '../read/placeholders.ts';
import { faultAt, isRecord, textAt, valueAt, type Source } from '../read/source.ts';
import { likelyName, suggest } from './suggest.ts';
import { CURLY_QUOTES, isInCurlyQuotes } from './typography.ts';

type Issue = z.core.$ZodIssue;

const unknownPlaceholder = z.object({ placeholder: z.string(), allowed: z.array(z.string()) });

function fieldNames(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  const keys = schema instanceof z.ZodRecord && schema.keyType;
  return keys instanceof z.ZodEnum ? keys.options.map(String) : [];
}

function absence(issue: Issue, data: unknown): string {
  const name = issue.path.at(-1);
  if (name === undefined) return 'The file is empty. Restore its text.';
  if (typeof name === 'number') return 'This entry is empty. Fill it in or remove its dash.';
  const parent = valueAt(data, issue.path.slice(0, -1));
  if (!isRecord(parent) || !(name in parent))
    return `This field is missing. Add "${String(name)}:".`;
  return issue.code === 'invalid_type' && issue.expected === 'array'
    ? 'This list is empty. Add an entry, or write [] after the colon.'
    : 'This field is empty. Fill it in.';
}

function messageOf(issue: Issue, data: unknown, placeholders: Placeholders): string {
  if (valueAt(data, issue.path) === undefined) return absence(issue, data);
  const gone = Object.keys(placeholders).find(
    (name) => !placeholders[name] && textAt(data, issue.path)?.includes(`{${name}}`),
  );
  if (gone)
    return `The setting behind {${gone}} is gone from site.yaml. Rewrite this, or restore it.`;
  const params = unknownPlaceholder.safeParse(issue.code === 'custom' && issue.params).data;
  if (!params && isInCurlyQuotes(textAt(data, issue.path) ?? '')) return CURLY_QUOTES;
  if (!params) return issue.message.replace(/(?<![.?/])$/, '.');
  const known = [...params.allowed, ...Object.keys(placeholders)].map((name) => `{${name}}`);
  return `${issue.message}. ${suggest(`{${params.placeholder}}`, known, `Use one of: ${known.join(' ')}`)}`;
}

/** Fills in the placeholders and checks the file. There is a value only when there is no fault. */
export async function validate<Value>(
  source: Source,
  schema: z.ZodType<Value>,
  placeholders: Placeholders,
): Promise<{ value?: Value; faults: Fault[] }> {
  const data = fillPlaceholders(source.data, placeholders);
  // Only an issue in the making knows its schema, and so which fields an object may have.
  const fieldsOf = new Map<unknown, string[]>();
  const result = await schema.safeParseAsync(data, {
    error(issue) {
      if (issue.code === 'unrecognized_keys') fieldsOf.set(issue.input, fieldNames(issue.inst));
      return explainIssue(issue);
    },
  });
  if (result.success) return { value: result.data, faults: [] };

  const misspelt = new Set<string>();
  const unknownField = (path: Path, key: string): Fault => {
    const parent = valueAt(data, path);
    const fields = fieldsOf.get(parent) ?? [];
    const likely = likelyName(
      key,
      fields.filter((name) => valueAt(parent, [name]) === undefined),
    );
    if (likely) misspelt.add(fieldName([...path, likely]));
    const advice = likely
      ? `Did you mean "${likely}"?`
      : `Remove it, or check its indentation. The fields here are: ${fields.join(', ')}.`;
    return faultAt(source, [...path, key], `Unknown field. ${advice}`);
  };
  const faults = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => unknownField(issue.path, key))
      : [faultAt(source, issue.path, messageOf(issue, data, placeholders))],
  );
  return { faults: faults.filter(({ field = '' }) => !misspelt.has(field)) };
}
