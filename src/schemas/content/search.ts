import * as z from 'zod';
import { list, template, texts, text, type References } from './fields.ts';
import type { PageKind } from './page.ts';

export const searchFile = (refs: References) =>
  texts('label', 'placeholder', 'close', 'noMatch', 'contact', 'contactDescription').extend({
    count: template('count'),
    kinds: z.strictObject({
      service: text,
      page: text,
      question: text,
      insight: text.default(''),
      role: text.default(''),
    }),
    suggestions: list(refs.link),
  });

export interface SearchEntry {
  title: string;
  description: string;
  keywords: string[];
  kind: PageKind | 'question';
  href: string;
}

/** `/search-index.json` */
export interface SearchData {
  copy: z.infer<ReturnType<typeof searchFile>>;
  entries: SearchEntry[];
}
