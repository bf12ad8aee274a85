import { assemble } from './assemble/assemble.ts';
import {
  dedupeFindings,
  defineProblem,
  filterBySeverity,
  findingAtField,
  type Finding,
} from './findings.ts';
import type { Input } from './input.ts';
import type { Content } from './kinds/content.ts';
import type { Kind } from './kinds/kind.ts';
import { KINDS } from './kinds/kinds.ts';
import { load } from './load/load.ts';
import { migrate } from './migrate/migrate.ts';
import { resolve, type ResolvedSite } from './resolve/resolve.ts';
import { RULES } from './rules/all-rules.ts';
import type { Rule } from './rules/rule.ts';
import { select, type SelectOptions, type Status } from './select/select.ts';
import { validate } from './validate/validate.ts';
import { groupBy, type Path } from './values.ts';

export interface Result extends Pick<ResolvedSite, 'locales' | 'redirects'> {
  /** The site in each language, of which the first is at the root. Empty while a file has an error. */
  contents: Content[];
  /** The pictures and downloads to publish, by their address. */
  assets: Map<string, Uint8Array>;
  /** The fields that use each picture and download, by its path: `files/a.pdf`. Drafts count. */
  usages: Map<string, { file: string; path: Path }[]>;
  /** Every finding of every stage. */
  findings: Finding[];
}

export interface Options extends Partial<SelectOptions> {
  kinds?: Record<string, Kind>;
  /** The editor's preview passes `[]`, which also skips checking drafts and scheduled entries. */
  rules?: Rule[];
}

const notReady = defineProblem(
  'not-ready',
  'A launched site is built only when nothing is left to do. Do what is listed below.',
  'The site can be launched only when Site check has nothing left to do. Do what it lists first.',
);

/** Takes a content folder through every stage. */
export async function runPipeline(input: Input, options: Options = {}): Promise<Result> {
  const { now = Date.now(), kinds = KINDS, rules = RULES, withDrafts, alsoLive } = options;
  const folder = validate(migrate(load(input, kinds)));
  const { statuses, findings: held } = select(folder, { now, withDrafts, alsoLive });

  async function check(...included: Status[]): Promise<ResolvedSite> {
    const site = await resolve(folder, (entry) =>
      included.includes(statuses.get(entry) ?? 'draft'),
    );
    const reported = await Promise.all(rules.map(async (rule) => rule(site, folder.input)));
    return { ...site, findings: [...site.findings, ...reported.flat()] };
  }
  const listFiles = (status: Status) =>
    new Set(
      folder.files.flatMap((entry) =>
        rules.length > 0 && statuses.get(entry) === status ? entry.file : [],
      ),
    );
  const [scheduled, drafts] = [listFiles('scheduled'), listFiles('draft')];

  // Only `live` is published. The other two runs only find errors in scheduled entries and drafts.
  const live = await check('live');
  const upcoming = scheduled.size > 0 ? await check('live', 'scheduled') : live;
  const whole = drafts.size > 0 ? await check('live', 'scheduled', 'draft') : upcoming;
  const findings = dedupeFindings([
    ...held,
    ...live.findings,
    // These would fail the build that publishes the entry, so they fail today's.
    ...upcoming.findings.filter(
      ({ file, severity }) => severity === 'error' || scheduled.has(file),
    ),
    ...filterBySeverity(whole.findings, 'error')
      .filter(({ file, code }) => drafts.has(file) && code !== 'missing-setting')
      .map((finding): Finding => ({ ...finding, severity: 'warning' })),
  ]);

  const isLaunch = folder.settings.parsed?.launched && !withDrafts && !alsoLive;
  if (isLaunch && filterBySeverity(findings, 'blocker', 'sample').length > 0)
    findings.push(findingAtField(folder.settings, ['launched'], notReady()));

  const { locales, redirects, assets } = live;
  const isValid = locales.every(({ settings, entries }) =>
    [settings, ...entries].every(({ value }) => value),
  );
  return {
    locales,
    redirects,
    findings,
    contents: locales.flatMap((locale) =>
      isValid && locale.settings.value ? assemble(locale, locale.settings.value, kinds) : [],
    ),
    assets: new Map(assets.map(({ address, bytes }) => [address, bytes])),
    usages: new Map(
      groupBy(whole.assets, ({ source }) => source).map((uses) => [
        uses[0].source,
        uses.map(({ file, path }) => ({ file, path })),
      ]),
    ),
  };
}
