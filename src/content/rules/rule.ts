import { findingAt, type Finding, type Problem, type Severity } from '../findings.ts';
import type { Input } from '../input.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import type { LocaleContent, ResolvedSite } from '../resolve/resolve.ts';
import type { TextValue } from '../validate/texts.ts';

/** A rule reports, and changes nothing. It also runs while other errors remain. */
export type Rule = (site: ResolvedSite, input: Input) => Finding[] | Promise<Finding[]>;

export const forEachLocale =
  (check: (locale: LocaleContent) => Finding[]): Rule =>
  ({ locales }) =>
    locales.flatMap(check);

/** Runs `check` on every entry in every language, including site.yaml. */
export const forEachEntry = (
  check: (entry: ResolvedEntry, locale: LocaleContent) => Finding[],
): Rule =>
  forEachLocale((locale) =>
    [locale.settings, ...locale.entries].flatMap((entry) => check(entry, locale)),
  );

/** For a check of each text by itself. */
export const forEachText = (
  severity: Severity,
  check: (text: TextValue, entry: ResolvedEntry) => Problem | undefined,
) =>
  forEachEntry((entry) =>
    entry.texts.flatMap((text) => {
      const problem = check(text, entry);
      return problem ? findingAt(entry, text, problem, severity) : [];
    }),
  );
