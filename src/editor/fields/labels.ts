import type * as z from 'zod';
import { COMMON } from './glossary/common.ts';
import { ENTRIES } from './glossary/entries.ts';
import { PAGES } from './glossary/pages.ts';
import { SETTINGS } from './glossary/settings.ts';

/** For the names that would say little as they stand. A field's `.meta()` takes precedence. */
const GLOSSARY = { ...COMMON, ...SETTINGS, ...ENTRIES, ...PAGES };

const lookUp = (name: string, parent?: string) => GLOSSARY[`${parent}.${name}`] ?? GLOSSARY[name];

/** The schema's `title`, the glossary's term, or else the name: `postalCode` is "Postal code". */
export function getLabel(name: string, meta: z.GlobalMeta = {}, parent?: string): string {
  const words = name.replace(/([a-z\d])([A-Z])|-/g, '$1 $2').toLowerCase();
  return meta.title ?? lookUp(name, parent)?.[0] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

interface Named {
  name: string;
  parent?: string;
  defaults?: unknown;
}

/** What the field is for, its placeholders, and the words that the site uses while it is empty. */
export function getHint({ name, parent, defaults }: Named, meta: z.GlobalMeta): string {
  const filled = meta.placeholders?.map((each) => `{${each}}`).join(', ');
  const words = [defaults].flat().filter((each) => typeof each === 'string');
  return [
    meta.hint ?? lookUp(name, parent)?.[1],
    filled && `The site fills in ${filled}.`,
    words.length > 0 && `If empty: “${words.join(', ').replace(/(?<=^.{200}).+/s, '…')}”`,
  ]
    .filter(Boolean)
    .join(' ');
}
