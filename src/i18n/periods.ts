const UNITS = ['minute', 'hour', 'day', 'week', 'month', 'year'];

/** Making one is slow, and the editor runs the pipeline on every pause in typing. */
const formats: Record<string, Intl.NumberFormat> = {};

function format(count: number, unit: string, locale: string): string {
  const options = { style: 'unit', unit, unitDisplay: 'long' } as const;
  const formatter = (formats[`${locale} ${unit}`] ??= new Intl.NumberFormat(locale, options));
  return formatter.format(count).replace(/\s/g, ' ');
}

/** "12 months" or "12 måneder" in the language of `locale`. Any other text is returned as it is. */
export function formatPeriod(typed: string, locale: string): string {
  const count = parseInt(typed);
  const words = typed.toLowerCase().replace(/\s+/g, ' ');
  const unit = UNITS.find((each) =>
    ['en', 'da'].some((language) => format(count, each, language) === words),
  );
  return unit ? format(count, unit, locale) : typed;
}

/** The two languages write every unit differently. */
export const isPeriod = (typed: string): boolean =>
  formatPeriod(typed, 'en') !== formatPeriod(typed, 'da');
