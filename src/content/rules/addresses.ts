import { localise } from '../../i18n/addresses.ts';
import { defineProblem, findingAt, type Finding } from '../findings.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import { readSlug } from '../resolve/slugs.ts';
import { groupBy } from '../values.ts';
import type { Rule } from './rule.ts';

/** The site's own folders, and the names that a host gives a meaning. */
const RESERVED = /^\/(assets|static|files|insights)$|\/(index|404)$/;

const addressTaken = defineProblem<{ path: string; owner?: string; isSlug: boolean }>(
  'address-taken',
  ({ path, owner = 'the site itself', isSlug }) =>
    `The address ${path} is taken by ${owner}. ${isSlug ? 'Write another slug.' : 'Rename this file.'}`,
  ({ path, isSlug }) =>
    `The site already uses the address ${path}. ${isSlug ? 'Write another.' : 'Choose "Edit Slug" in the menu, and give this another.'}`,
);

function findConflicts({ pages, entries, language }: LocaleContent, taken: string[]): Finding[] {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const claims = pages.flatMap(({ path: own, aliases = [], files: [name = ''], number }) => {
    const entry = byName.get(name);
    if (!entry || number) return [];
    const slug = readSlug(entry);
    return [own, ...aliases].map((path) => {
      const isSlug = path.endsWith(`/${slug}`) && slug !== entry.id;
      return { path, entry, isSlug, field: isSlug ? ['slug'] : [] };
    });
  });

  return groupBy(claims, ({ path }) => path).flatMap((rivals) =>
    rivals.flatMap(({ path, entry, isSlug, field }) => {
      const other = rivals.find((rival) => rival.entry !== entry);
      // A designed page's file cannot be renamed.
      if (!isSlug && !entry.kind) return [];
      if (!other && !RESERVED.test(path) && !taken.includes(path)) return [];
      const owner = other && `${other.entry.file}:${other.entry.getLine(other.field)}`;
      const address = localise(path, { base: language.base });
      return findingAt(entry, { path: field }, addressTaken({ path: address, owner, isSlug }));
    }),
  );
}

/** A page that cannot have the address that its slug or its file's name gives. */
export const addresses: Rule = ({ locales }) => {
  const taken = locales.map(({ language }) => `/${language.code}`);
  if (locales[0]?.settings.parsed?.editor) taken.push('/admin');
  return locales.flatMap((locale) => findConflicts(locale, taken));
};
