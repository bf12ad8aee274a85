import type { PageAddress } from '../../schemas/content/page.ts';
import { findingAt } from '../findings.ts';
import { findByName } from '../load/source.ts';
import { valueAt } from '../values.ts';
import type { Rule } from './rule.ts';

/** The site's own folders, and the names that a host gives a meaning. */
const RESERVED = /^\/(assets|static|files|insights)$|\/(index|404)$/;

function validationError(
  page: PageAddress,
  pages: PageAddress[],
  taken: string[],
): string | undefined {
  const owner = pages.find(({ path }) => path === page.path);
  if (owner !== page)
    return `The address ${page.path} is taken by ${owner?.files[0]}.yaml. Rename this file.`;
  return RESERVED.test(page.path) || taken.includes(page.path.slice(1))
    ? `The address ${page.path} is taken by the site itself. Rename this file.`
    : undefined;
}

/** An entry that cannot have the address that its file's name gives. */
export const addresses: Rule = ({ locales }) => {
  const taken = locales.map(({ language }) => language.code);
  if (valueAt(locales[0]?.settings.data, ['editor'])) taken.push('admin');
  return locales.flatMap((locale) =>
    locale.pages.flatMap((page) => {
      const entry = findByName(locale.entries, page.files[0]);
      const message = entry?.kind && validationError(page, locale.pages, taken);
      return message ? findingAt(entry, { path: [] }, message) : [];
    }),
  );
};
