import * as z from 'zod';
import type { References } from '../../../schemas/content/fields.ts';
import type { PageAddress } from '../../../schemas/content/page.ts';
import { COLLECTIONS } from '../collections.ts';
import { FEED_PATH } from '../designed-pages.ts';
import { idsOf, type Folder } from '../read/folder.ts';
import { iconField } from '../read/icons.ts';
import { idsIn, textsIn } from '../read/source.ts';
import { linkField, unknownService } from './links.ts';
import { suggest } from './suggest.ts';

/** Generated files that content may link to. */
const GENERATED_FILES = ['/hotline.vcf', '/.well-known/security.txt'];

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

const unknownMember = (name: string, names: string[]): string =>
  `pages/team.yaml has nobody named "${name}". ${suggest(name, names, 'Add the person there, or remove this line.')}`;

function memberNames({ names, sources }: Folder): string[] | undefined {
  const team = sources.get('pages/team');
  if (!team) return names.has('pages/team') ? undefined : [];
  return textsIn(team.data).flatMap(([path, name]) => (path.at(-1) === 'name' ? name.trim() : []));
}

/** Built from the files as typed, so that a fault elsewhere in one does not make its ids unknown. */
export function referencesOf(
  folder: Folder,
  pages: Pick<PageAddress, 'path' | 'anchors'>[],
  { image, downloads }: Pick<References, 'image'> & { downloads: string[] },
): References {
  const serviceIds = idsOf(folder, COLLECTIONS.services);
  const feed = idsOf(folder, COLLECTIONS.insights).length > 0 ? [FEED_PATH] : [];
  const idOf = (name: string) =>
    idField(
      folder.names.has(name) ? idsIn(folder.sources.get(name)?.data, []) : [],
      unknownIn(`${name}.yaml`),
    );
  return {
    icon: iconField,
    image,
    link: linkField({ pages, serviceIds, downloads: [...GENERATED_FILES, ...feed, ...downloads] }),
    serviceId: idField(serviceIds, unknownService),
    categoryId: idOf('categories'),
    questionId: idOf('questions'),
    member: idField(memberNames(folder), unknownMember),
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
  serviceId: z.string().describe('The name of a file in services, without .yaml'),
  categoryId: z.string().describe('An id in categories.yaml'),
  member: z.string().describe('A name in pages/team.yaml'),
  questionId: z.string().describe('An id in questions.yaml'),
};
