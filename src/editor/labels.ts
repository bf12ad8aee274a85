import type * as z from 'zod';
import { GLOSSARY } from './glossary.ts';

const lookUp = (name: string, parent?: string) => GLOSSARY[`${parent}.${name}`] ?? GLOSSARY[name];

/** The schema's `title`, the glossary's term, or else the name: `postalCode` is "Postal code". */
export function getLabel(name: string, marks: z.GlobalMeta = {}, parent?: string): string {
  const words = name.replace(/([a-z\d])([A-Z])|-/g, '$1 $2').toLowerCase();
  return marks.title ?? lookUp(name, parent)?.[0] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function getHint(name: string, marks: z.GlobalMeta, parent?: string): string {
  const filled = marks.placeholders?.map((each) => `{${each}}`).join(', ');
  const hint = marks.hint ?? lookUp(name, parent)?.[1];
  return [hint, filled && `The site fills in ${filled}.`].join(' ').trim();
}
