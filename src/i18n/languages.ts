/** The language of a site that names none. */
export const DEFAULT_LANGUAGE = 'en';

export interface Language {
  /** The name of its folder: `da`. */
  code: string;
  /** For `<html lang>` and `Intl`. */
  locale: string;
  /** What its addresses start with: `/da`, and nothing for the first language. */
  base: string;
  /** In the language itself: `Dansk`. */
  name: string;
  /** What takes the place of an id in its addresses, by the page's path: `'/contact': 'kontakt'`. */
  slugs?: Record<string, string>;
}

function getNativeName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** The languages of `site.yaml`, of which the first is at the root. English is British. */
export function describeLanguages(codes: string[]): Language[] {
  return codes.map((code, index) => ({
    code,
    locale: code === 'en' ? 'en-GB' : code,
    name: getNativeName(code),
    base: index === 0 ? '' : `/${code}`,
  }));
}
