import * as z from 'zod';
import { findingAt, hasError, type Finding, type Severity } from '../findings.ts';
import { lineAt } from '../lines.ts';
import { CURLY_QUOTES, isInCurlyQuotes } from '../load/typography.ts';
import type { Text } from '../validate/texts.ts';
import type { Entry } from '../validate/validate-file.ts';
import { valueAt, setValues, type Path } from '../values.ts';
import { fillPlaceholders, PLACEHOLDER, type Placeholders } from './placeholders.ts';
import type { Resolvers } from './references.ts';

interface Context {
  code: string;
  resolvers: Resolvers;
  /** Unknown while site.yaml has an error. */
  placeholders?: Placeholders;
}

async function resolveText(entry: Entry, field: Text, context: Context) {
  const { text, path, line, schema, refersTo } = field;
  const outcome = (value: unknown, ...findings: Finding[]) => ({ ...field, value, findings });
  const refuse = (message: string, severity?: Severity) =>
    outcome(undefined, findingAt(entry, field, message, severity));

  if (!context.placeholders && text.match(PLACEHOLDER)) return outcome(undefined);
  const { filled, errors } = fillPlaceholders(text, context.placeholders ?? {}, field.placeholders);
  const unfilled = errors.map(({ index, message }) =>
    findingAt(entry, { path, line: line && lineAt(text, index, line) }, message),
  );
  if (unfilled.length > 0) return outcome(undefined, ...unfilled);

  // A setting can make a text too long. Any other error has been reported already.
  const checked = schema && (filled !== text || refersTo) ? z.safeParse(schema, filled) : undefined;
  const [issue] = checked?.error?.issues ?? [];
  if (issue) return filled === text ? outcome(undefined) : refuse(`${issue.message}.`);

  const resolver = refersTo && checked?.data !== null && context.resolvers[refersTo];
  if (!resolver) return outcome(filled);
  const page = line && entry.kind && filled.startsWith('#') ? `${entry.kind.path}/${entry.id}` : '';
  const { value, error } = await resolver(page + filled);
  if (!error) return outcome(page ? filled : value);
  if (refersTo === 'menuLink')
    return refuse(`This link is left out of the menu. ${error}`, 'blocker');
  return refuse(isInCurlyQuotes(text) ? CURLY_QUOTES : error);
}

function removeListItem(value: object, path: Path): void {
  const depth = path.findLastIndex((step) => typeof step === 'number');
  (valueAt(value, path.slice(0, depth)) as unknown[]).splice(Number(path[depth]), 1);
}

/** The entry in one language, with its placeholders filled and its references looked up. */
export async function resolveEntry(entry: Entry, context: Context): Promise<Entry> {
  const { code } = context;
  const own = entry.texts.filter((text) => (text.code ?? code) === code);
  const untranslated = entry.texts
    .filter((text) => text.code && !own.some(({ at }) => at.join() === text.at.join()))
    .map(({ at }) =>
      findingAt(entry, { path: at }, `Add "${code}:" and the text in that language.`),
    );
  const outcomes = await Promise.all(own.map((text) => resolveText(entry, text, context)));

  const findings = [
    ...entry.findings,
    ...untranslated,
    ...outcomes.flatMap((each) => each.findings),
  ];
  const value = entry.value && !hasError(findings) ? setValues(entry.value, outcomes) : undefined;
  for (const { refersTo, at, value: link } of outcomes.toReversed()) {
    if (value && refersTo === 'menuLink' && !link) removeListItem(value, at);
  }
  return { ...entry, value, findings };
}
