import { join } from 'node:path';
import * as z from 'zod';
import { slug, type References } from '../../../schemas/content/fields.ts';
import { PAGE_PATHS } from '../addresses.ts';
import type { Path } from './faults.ts';
import { iconField } from '../read/icons.ts';
import { imageField, type Images } from '../read/images.ts';
import { linkField, unknownService } from './links.ts';
import { textAt, valueAt, type Source } from '../read/source.ts';
import { suggest } from './suggest.ts';

export const DOCUMENT_PAGES = ['privacy-policy', 'terms', 'security'] as const;

/** The ids in a list. With one unreadable they count as unknown, so that no reference is blamed. */
export function idsIn(source: Source | undefined, path: Path): string[] | undefined {
  const entries = valueAt(source?.data, path);
  if (!Array.isArray(entries)) return undefined;
  return z.array(slug).safeParse(entries.map((entry) => textAt(entry, ['id']))).data;
}

function idField(
  ids: string[] | undefined,
  explain: (id: string, ids: string[]) => string,
): z.ZodString {
  return z.string().superRefine((id, context) => {
    if (ids && !ids.includes(id)) context.addIssue(explain(id, ids));
  });
}

const unknownIn = (file: string) => (id: string, ids: string[]) =>
  `${file} has no id "${id}". ${suggest(id, ids, 'Add it there, or use one that it has.')}`;

interface Folder {
  dir: string;
  sources: Map<string, Source>;
  serviceIds: string[];
}

/** Built from the files as typed, so that a fault elsewhere in one does not make its ids unknown. */
export function referencesOf({ dir, sources, serviceIds }: Folder, images: Images): References {
  const sections = new Map(
    DOCUMENT_PAGES.map((page) => [
      PAGE_PATHS[page],
      idsIn(sources.get(`en/pages/${page}`), ['sections']),
    ]),
  );
  return {
    icon: iconField,
    image: imageField(join(dir, 'images'), images),
    link: linkField({ serviceIds, sections }),
    serviceId: idField(serviceIds, unknownService),
    categoryId: idField(idsIn(sources.get('en/categories'), []), unknownIn('categories.yaml')),
    questionId: idField(idsIn(sources.get('en/questions'), []), unknownIn('questions.yaml')),
  };
}

/** References that accept any text, for what must not depend on the content. */
export const OPEN_REFERENCES: References = {
  icon: z
    .string()
    .describe('The name of an outline icon at https://tabler.io/icons')
    .transform(() => []),
  image: z
    .string()
    .describe('A file in src/data/images, or an https address')
    .transform((src) => ({ src })),
  link: z.string().describe('A path such as /contact, or an https:, mailto: or tel: address'),
  serviceId: z.string().describe('The name of a file in en/services, without .yaml'),
  categoryId: z.string().describe('An id in categories.yaml'),
  questionId: z.string().describe('An id in questions.yaml'),
};
