import { defineProblem, findingAt } from '../findings.ts';
import type { Rule } from './rule.ts';

/** The site's own folders, and the names that a host gives a meaning. */
const RESERVED = /^\/(assets|static|files|insights)$|\/(index|404)$/;

const addressTaken = defineProblem<{ path: string; owner?: string }>(
  'address-taken',
  ({ path, owner }) =>
    `The address ${path} is taken by ${owner ? `${owner}.yaml` : 'the site itself'}. Rename this file.`,
  ({ path }) =>
    `The site already uses the address ${path}. Choose "Edit Slug" in the menu, and give this another.`,
);

/** An entry that cannot have the address that its file's name gives. */
export const addresses: Rule = ({ locales }) => {
  const taken = locales.map(({ language }) => `/${language.code}`);
  if (locales[0]?.settings.parsed?.editor) taken.push('/admin');
  return locales.flatMap(({ pages, entries }) => {
    const firsts = new Map(pages.toReversed().map((page) => [page.path, page]));
    return pages.flatMap((page) => {
      const { path, files } = page;
      const owner = firsts.get(path) === page ? undefined : firsts.get(path)?.files[0];
      if (!owner && !RESERVED.test(path) && !taken.includes(path)) return [];
      const entry = entries.find(({ name }) => name === files[0]);
      return entry?.kind ? findingAt(entry, { path: [] }, addressTaken({ path, owner })) : [];
    });
  });
};
