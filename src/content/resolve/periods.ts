const UNITS = ['minute', 'hour', 'day', 'week', 'month', 'year'];

const format = (count: number, unit: string, locale: string): string =>
  count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' }).replace(/\s/g, ' ');

/** "12 months" or "12 måneder" in the language of `locale`. Any other text is returned as it is. */
export function formatPeriod(typed: string, locale: string): string {
  const count = parseInt(typed);
  const unit = UNITS.find((each) =>
    ['en', 'da'].some((language) => format(count, each, language) === typed.toLowerCase()),
  );
  return unit ? format(count, unit, locale) : typed;
}
