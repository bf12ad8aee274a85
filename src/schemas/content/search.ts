import * as z from 'zod';
import { keywords, list, menuLink, template, text, texts } from './fields.ts';
import type { PageKind } from './page.ts';

/** The built-in pages that `pageNames` can give other names to search by. */
const NAMED_PAGES = [
  'home',
  'services',
  'insights',
  'team',
  'contact',
  'careers',
  'emergency',
  'nis2',
  'quote',
  'privacy-policy',
  'terms',
  'security',
] as const;

export const searchFile = texts(
  'label',
  'placeholder',
  'close',
  'noMatch',
  'contact',
  'contactDescription',
).extend({
  count: template('count'),
  kinds: texts('service', 'page', 'question', 'insight', 'role'),
  suggestions: list(menuLink),
  /** Phrases that suggest an ongoing attack. They put the emergency page first. */
  distress: z.array(text),
  /** Phrases that suggest preparing for one. They move the emergency page to second place. */
  planning: keywords,
  synonyms: keywords,
  pageNames: z.partialRecord(z.enum(NAMED_PAGES), keywords).default({}),
  fillerWords: text,
});

export interface Passage {
  text: string;
  /** The id of the section that contains it, for the result to link to. */
  anchor?: string;
  isHeading?: true;
}

export interface SearchEntry {
  title: string;
  description: string;
  keywords: string[];
  /** The rest of its text, sentence by sentence. */
  passages: Passage[];
  kind: PageKind | 'question';
  href: string;
  /** A job posting's closing date, after which the search hides it. */
  closes?: string;
}
