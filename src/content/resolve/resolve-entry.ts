import type { Asset } from '../assets/asset.ts';
import { findingAt, hasError } from '../findings.ts';
import type { EntryType, ResolvedValue } from '../kinds/entry-types.ts';
import type { TextValue } from '../validate/texts.ts';
import type { Entry } from '../validate/validate-file.ts';
import { omitPaths, setValues, startsWith, type Path } from '../values.ts';
import { listOmissions } from './omit-held.ts';
import { missingTranslation } from './problems.ts';
import { resolveText, type ResolvedText, type TextContext } from './resolve-text.ts';

/** An entry in one language. Its `texts` are those that the site shows. */
export type ResolvedEntry<Type extends EntryType = EntryType> = {
  [Each in Type]: Entry<Each> & {
    /** Only if the entry has no error. */
    value?: ResolvedValue<Each>;
    /** What is left out, since it refers to something that is not live. */
    omitted: Path[];
    /** The pictures and downloads that it shows, each with its field. */
    assets: (Asset & { path: Path })[];
  };
}[Type];

const isMarkdownLink = ({ line }: TextValue): boolean => line !== undefined;

/** A false `when` condition omits the whole object that has it, and not only that field. */
const toHeldPath = ({ at, refersTo }: TextValue): Path =>
  refersTo === 'feature' ? at.slice(0, -1) : at;

/** A held link in Markdown keeps its words: the node `['a', { href }, …]` becomes a span. */
function toChange({ field, value, isHeld }: ResolvedText): { at: Path; value: unknown } | [] {
  if (!isHeld) return { at: field.at, value };
  return isMarkdownLink(field) ? { at: [...field.at.slice(0, -2), 0], value: 'span' } : [];
}

/** Fills the entry's placeholders, looks up its references, and leaves out those that are not live. */
export async function resolveEntry<Type extends EntryType>(
  typed: Entry<Type>,
  context: TextContext,
): Promise<ResolvedEntry<Type>> {
  const entry = typed as Entry;
  const { code } = context.locale.live.language;
  const own = entry.texts.filter((text) => (text.code ?? code) === code);
  const untranslated = entry.texts
    .filter((text) => text.code && !own.some(({ at }) => at.join() === text.at.join()))
    .map(({ at }) => findingAt(entry, { path: at }, missingTranslation({ code })));
  const resolved = await Promise.all(
    own
      .filter((field) => field.refersTo || field.code || field.text.includes('{'))
      .map((field) => resolveText(entry, field, context)),
  );

  const held = resolved.flatMap(({ field, isHeld }) => (isHeld ? field : []));
  const fields = held.filter((field) => !isMarkdownLink(field)).map(toHeldPath);
  const omitted = [
    ...listOmissions(entry.parsed ?? entry.data, entry.schema, fields),
    ...held.filter(isMarkdownLink).map(({ at }) => at),
  ];
  const isShown = ({ at }: TextValue): boolean => !omitted.some((path) => startsWith(at, path));
  // A dead menu link is left out, and still reported.
  const counted = resolved.filter(({ field, isHeld }) => isHeld || isShown(field));

  const findings = [
    ...entry.findings,
    ...untranslated,
    ...counted.flatMap((each) => each.findings),
  ];
  const changes = [...entry.markdown, ...resolved.flatMap(toChange)];
  // The cast holds: each branded reference has been replaced by its type in `Resolved`.
  return {
    ...entry,
    findings,
    omitted,
    texts: entry.texts.filter(isShown),
    assets: counted.flatMap(({ asset, field }) => (asset ? { ...asset, path: field.path } : [])),
    value:
      entry.parsed && !hasError(findings)
        ? omitPaths(setValues(entry.parsed, changes), omitted)
        : undefined,
  } as ResolvedEntry<Type>;
}
