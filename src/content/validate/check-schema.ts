import * as z from 'zod';
import { formatPath, type Problem } from '../findings.ts';
import { isInCurlyQuotes } from '../load/typography.ts';
import { schemaAt, unwrapSchema, type Schema } from '../schema-tree.ts';
import { findLikelyName } from '../suggest.ts';
import { isRecord, textAt, valueAt, type Path } from '../values.ts';
import { explainIssue } from './explain-issue.ts';
import * as problems from './problems.ts';

interface FieldError extends Problem {
  path: Path;
}

function listFieldNames(schema: Schema | undefined): string[] {
  const names = (schema ? unwrapSchema(schema) : []).flatMap((layer) => {
    if (layer instanceof z.ZodObject) return Object.keys(layer.shape);
    const keys = layer instanceof z.ZodRecord && layer.keyType;
    return keys instanceof z.ZodEnum ? keys.options.map(String) : [];
  });
  return [...new Set(names)];
}

function explainAbsence(issue: z.core.$ZodIssue, data: unknown): Problem {
  const name = issue.path.at(-1);
  if (typeof name === 'number') return problems.emptyListEntry();
  const parent = valueAt(data, issue.path.slice(0, -1));
  if (!isRecord(parent) || !(String(name) in parent))
    return problems.missingField({ name: String(name) });
  const isList = issue.code === 'invalid_type' && issue.expected === 'array';
  return isList ? problems.emptyList() : problems.emptyField();
}

function toProblem(issue: z.core.$ZodIssue, data: unknown): Problem {
  if (valueAt(data, issue.path) === undefined) return explainAbsence(issue, data);
  if (isInCurlyQuotes(textAt(data, issue.path) ?? '')) return problems.curlyQuotes();
  return problems.invalidValue({ reason: issue.message });
}

/** Checks a file's data. There is a value only when there is no error. */
export function checkSchema<Value>(
  data: unknown,
  schema: z.ZodType<Value>,
): { value?: Value; errors: FieldError[] } {
  if (data === undefined) return { errors: [{ ...problems.emptyFile(), path: [] }] };
  const result = schema.safeParse(data, { error: explainIssue });
  if (result.success) return { value: result.data, errors: [] };

  // Report a misspelt field once, and not also the intended field as missing.
  const misspelt = new Set<string>();
  function reportUnknown(parent: Path, key: string): FieldError {
    const path = [...parent, key];
    if (path.join() === 'draft') return { ...problems.cannotBeDraft(), path };
    const fields = listFieldNames(schemaAt(schema, parent));
    const absent = fields.filter((name) => valueAt(data, [...parent, name]) === undefined);
    const likely = findLikelyName(key, absent);
    if (likely) misspelt.add(formatPath([...parent, likely]));
    return { ...problems.unknownField({ likely, fields }), path };
  }
  const errors = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => reportUnknown(issue.path, key))
      : { ...toProblem(issue, data), path: issue.path },
  );
  return { errors: errors.filter(({ path }) => !misspelt.has(formatPath(path))) };
}
