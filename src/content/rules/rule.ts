import { findingAt, type Finding, type Severity } from '../findings.ts';
import type { Input } from '../input.ts';
import type { LocaleContent, ResolvedSite } from '../resolve/resolve.ts';
import type { Text } from '../validate/texts.ts';
import type { Entry } from '../validate/validate-file.ts';

/** A rule reports, and changes nothing. It also runs while other errors remain. */
export type Rule = (site: ResolvedSite, input: Input) => Finding[] | Promise<Finding[]>;

export const eachLocale =
  (check: (locale: LocaleContent) => Finding[]): Rule =>
  ({ locales }) =>
    locales.flatMap(check);

/** site.yaml included. */
export const eachEntry = (check: (entry: Entry, locale: LocaleContent) => Finding[]): Rule =>
  eachLocale((locale) =>
    [locale.settings, ...locale.entries].flatMap((entry) => check(entry, locale)),
  );

/** For a check of each text by itself, which returns what is wrong with it. */
export const eachText = (
  severity: Severity,
  check: (text: Text, entry: Entry) => string | undefined,
) =>
  eachEntry((entry) =>
    entry.texts.flatMap((text) => {
      const message = check(text, entry);
      return message ? findingAt(entry, text, message, severity) : [];
    }),
  );
