/** A calendar day, `2026-03-05`, as the language writes it. */
export const formatDay = (day: string, locale: string): string =>
  new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });

/** Whether a last day has passed. It ends at midnight in Denmark, wherever the visitor is. */
export function isOver(day: string, now: number): boolean {
  // Swedish writes a date as ISO 8601 does.
  return new Date(now).toLocaleDateString('sv', { timeZone: 'Europe/Copenhagen' }) > day;
}
