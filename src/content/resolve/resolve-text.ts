import * as z from 'zod';
import { findingAt, formatPath, type Finding, type Problem, type Severity } from '../findings.ts';
import { lineAt } from '../lines.ts';
import { isInCurlyQuotes } from '../load/typography.ts';
import { findLikelyName } from '../suggest.ts';
import { curlyQuotes, invalidValue } from '../validate/problems.ts';
import type { TextValue } from '../validate/texts.ts';
import type { Entry } from '../validate/validate-file.ts';
import {
  fillPlaceholders,
  OPTIONAL_SETTINGS,
  PLACEHOLDER,
  type Placeholders,
} from './placeholders.ts';
import {
  blankSetting,
  deadMenuLink,
  isMissingTarget,
  missingSetting,
  unknownPlaceholder,
} from './problems.ts';
import { resolveReference, type ReferenceContext } from './references.ts';
import type { Resolution } from './resolution.ts';

export interface TextContext extends ReferenceContext {
  settings: Entry<'site'>;
  /** Unknown while site.yaml has an error. */
  placeholders?: Placeholders;
}

export interface ResolvedText extends Resolution {
  field: TextValue;
  findings: Finding[];
}

/** What a site that is not launched shows for a setting that is yet to be given. */
const BLANK = '…';

function reportUnfilled(
  entry: Entry,
  field: TextValue,
  context: TextContext,
  name: string,
  index: number,
) {
  const { text, path, line, placeholders: own = [] } = field;
  const [typed, place] = [`{${name}}`, { path, line: line && lineAt(text, index, line) }];
  const [setting, label = '', example = ''] = OPTIONAL_SETTINGS.get(name) ?? [];
  if (setting && entry.type !== 'site')
    return context.settings.parsed?.launched === false
      ? findingAt(
          context.settings,
          { path: setting },
          blankSetting({ example, setting: formatPath(setting) }),
          'blocker',
        )
      : findingAt(entry, place, missingSetting({ typed, label, setting: formatPath(setting) }));

  // ${HOME} is a variable in a command, and no misspelt placeholder.
  const names = text[index - 1] === '$' ? [] : [...own, ...Object.keys(context.placeholders ?? {})];
  const known = names.map((each) => `{${each}}`);
  return findingAt(
    entry,
    place,
    unknownPlaceholder({ typed, known, likely: findLikelyName(typed, known) }),
  );
}

/** Fills a text's placeholders, and looks up what it refers to. */
export async function resolveText(
  entry: Entry,
  field: TextValue,
  context: TextContext,
): Promise<ResolvedText> {
  const { text, line, schema, refersTo } = field;
  const unresolved = { field, findings: [] };
  const refuse = (problem: Problem, severity?: Severity) => ({
    field,
    findings: [findingAt(entry, field, problem, severity)],
  });

  if (!context.placeholders && text.match(PLACEHOLDER)) return unresolved;
  const { filled, unfilled } = fillPlaceholders(
    text,
    context.placeholders ?? {},
    field.placeholders,
  );
  if (unfilled.length > 0)
    return {
      field,
      value: unfilled.reduce((shown, { name }) => shown.replace(`{${name}}`, BLANK), filled),
      // A link with a blank in it would lead nowhere.
      isHeld: Boolean(refersTo) && context.settings.parsed?.launched === false,
      findings: unfilled.map(({ name, index }) =>
        reportUnfilled(entry, field, context, name, index),
      ),
    };

  // A setting can make a text too long. Any other error has been reported by the validate stage.
  const needsCheck = filled !== text || (refersTo && !entry.parsed);
  const checked = schema && needsCheck ? z.safeParse(schema, filled) : undefined;
  const [issue] = checked?.error?.issues ?? [];
  if (issue) return filled === text ? unresolved : refuse(invalidValue({ reason: issue.message }));
  if (!refersTo || checked?.data === null) return { field, value: filled, findings: [] };

  const isOwnAnchor = line && entry.kind && filled.startsWith('#');
  const target = isOwnAnchor ? `${entry.kind?.path}/${entry.id}${filled}` : filled;
  const isInArticle = Boolean(line) || entry.kind?.format === 'markdown';
  const { problem, ...resolution } = await resolveReference(refersTo, target, context, {
    path: field.path,
    isInArticle,
  });
  if (!problem)
    return { field, findings: [], ...resolution, ...(isOwnAnchor && { value: filled }) };

  if (refersTo === 'menuLink')
    return { ...refuse(deadMenuLink({ cause: problem }), 'blocker'), isHeld: true };
  // The notice is on every language's pages. A rule reports a link that none of them has.
  if (refersTo === 'noticeLink' && isMissingTarget(problem)) return { ...unresolved, isHeld: true };
  return refuse(isInCurlyQuotes(text) ? curlyQuotes() : problem);
}
