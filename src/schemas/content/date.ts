import * as z from 'zod';
import { formatDay } from '../../i18n/dates.ts';

const MONTHS = ['en', 'da'].map((locale) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleDateString(locale, { month: 'long' }).toLowerCase(),
  ),
);

/** A month's number, from its name or at least the first three letters of that. */
export const parseMonth = (word: string): number =>
  1 + Math.max(...MONTHS.map((names) => names.findIndex((name) => name.startsWith(word))));

/** Every [year, month, day] that the text could mean: 03/05/2026 has two. */
function listInterpretations(typed: string): unknown[][] {
  const [, ...iso] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[t ]\d\d?[:.]\d\d\S*(?: [-+\w:]+)?)?$/.exec(typed) ?? [];
  if (iso.length > 0) return [iso];
  const [, first, second, year] = /^(\d\d?)[-/.] ?(\d\d?)[-/. ] ?(\d{4})$/.exec(typed) ?? [];
  if (year)
    return [
      [year, second, first],
      [year, first, second],
    ];
  const named = (
    /^(?:den |d\. )?(?<day>\d\d?)(?:\.|st|nd|rd|th)? ?(?<month>\p{L}{3,})\.?,? (?<year>\d{4})$/u.exec(
      typed,
    ) ?? /^(?<month>\p{L}{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/u.exec(typed)
  )?.groups;
  return named?.month ? [[named.year, parseMonth(named.month), named.day]] : [];
}

const typedDate = z.string().meta({ control: 'date' });

/** A day as an editor writes it in English or Danish, as `2026-03-05`. */
export const date = typedDate.transform((typed, context) => {
  const days = listInterpretations(typed.trim().toLowerCase().replace(/\s+/g, ' '))
    .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'))
    .filter((day) => /^(19|20)/.test(day) && z.iso.date().safeParse(day).success);
  const [day, other] = new Set(days);
  if (day && !other) return day;

  const option = (each: string): string => `${formatDay(each, 'en-GB')} (write ${each})`;
  context.addIssue(
    day && other
      ? `Which is meant: ${option(day)} or ${option(other)}?`
      : `"${typed}" is no date. Write it as 2026-03-05 or 5 March 2026`,
  );
  return z.NEVER;
});
