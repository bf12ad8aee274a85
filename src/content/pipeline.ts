import { isTrue } from '../schemas/content/fields.ts';
import { dedupeFindings, type Finding } from './findings.ts';
import { holdBack } from './hold/hold-back.ts';
import type { Input } from './input.ts';
import type { Content } from './kinds/content.ts';
import type { Kind } from './kinds/kind.ts';
import { KINDS } from './kinds/kinds.ts';
import { load } from './load/load.ts';
import { migrate } from './migrate/migrate.ts';
import { assemble } from './resolve/assemble.ts';
import { resolve, type ResolvedSite } from './resolve/resolve.ts';
import { RULES } from './rules/rules.ts';
import { validate } from './validate/validate.ts';
import { valueAt } from './values.ts';

export interface Result extends ResolvedSite {
  /** The site in each language, of which the first is at the root. Empty while a file has an error. */
  contents: Content[];
  /** Every finding of every stage. */
  findings: Finding[];
}

export interface Options {
  /** Also publishes the drafts, and what is dated after `now`. */
  withDrafts?: boolean;
  now?: number;
  kinds?: Record<string, Kind>;
}

/** Takes a content folder through every stage. */
export async function runPipeline(
  input: Input,
  { withDrafts = false, now = Date.now(), kinds = KINDS }: Options = {},
): Promise<Result> {
  const folder = migrate(load(input, Object.values(kinds)));
  const drafts = folder.files.filter(({ data }) => !withDrafts && isTrue(valueAt(data, ['draft'])));
  const files = folder.files.filter((file) => !drafts.includes(file));
  const site = await resolve(validate({ ...folder, files }));
  // Entries of a later day are checked now, so that none can fail the build that publishes it.
  const published = withDrafts ? site : holdBack(site, drafts, now, input.dir);
  const entries = site.locales.flatMap((locale) => [locale.settings, ...locale.entries]);
  const isWhole = entries.every(({ value }) => value);
  return {
    ...published,
    contents: isWhole ? published.locales.map((locale) => assemble(locale, kinds)) : [],
    findings: dedupeFindings([
      ...published.findings,
      ...entries.flatMap(({ findings }) => findings),
      ...(await Promise.all(RULES.map(async (rule) => rule(site, input)))).flat(),
    ]),
  };
}
