/** A calendar day, `2026-03-05`, as the language writes it. */
export const formatDay = (day: string, locale: string): string =>
  new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });

let danishDay: Intl.DateTimeFormat | undefined;

/** The day in Denmark, wherever the visitor or the build is. Swedish writes it as ISO 8601 does. */
const dayAt = (now: number): string =>
  (danishDay ??= new Intl.DateTimeFormat('sv', { timeZone: 'Europe/Copenhagen' })).format(now);

/** Whether a last day has passed. */
export const isOver = (day: string, now: number): boolean => dayAt(now) > day;

/** Whether a first day is yet to come. */
export const isAhead = (day: string, now: number): boolean => dayAt(now) < day;
