import type * as z from 'zod';
import { serviceFile } from '../../schemas/content/catalogue.ts';
import type { References } from '../../schemas/content/fields.ts';
import { documentFile, insightFile, roleFile } from '../../schemas/content/markdown.ts';
import type { PageKind } from '../../schemas/content/page.ts';

export interface Collection {
  /** Within a language's folder. Each file there is an entry, and its name is the entry's id. */
  folder: string;
  format: 'yaml' | 'markdown';
  schema: (refs: References) => z.ZodType<object>;
  /** What an entry's address starts with. */
  path: string;
  /** The folder in `src/pages` that shows an entry. */
  module: string;
  kind: PageKind;
}

/** Each kind of content of which an editor can add more. */
export const COLLECTIONS = {
  services: {
    folder: 'services',
    format: 'yaml',
    schema: serviceFile,
    path: '/services',
    module: 'service',
    kind: 'service',
  },
  documents: {
    folder: 'pages',
    format: 'markdown',
    schema: documentFile,
    path: '',
    module: 'markdown-page',
    kind: 'page',
  },
  insights: {
    folder: 'insights',
    format: 'markdown',
    schema: insightFile,
    path: '/insights',
    module: 'insight',
    kind: 'insight',
  },
  roles: {
    folder: 'roles',
    format: 'markdown',
    schema: roleFile,
    path: '/careers',
    module: 'role',
    kind: 'role',
  },
} satisfies Record<string, Collection>;
