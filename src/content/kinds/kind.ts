import type * as z from 'zod';
import type { PageKind } from '../../schemas/content/page.ts';

/** A kind of content of which an editor can add more. Each entry is a file, and has a page. */
export interface Kind {
  /** Within a language's folder. A file's name there is its entry's id. */
  folder: string;
  /** The text of a Markdown file, below its front matter, is the field `body`. */
  format: 'yaml' | 'markdown';
  schema: z.ZodType<{ title: string; description: string }>;
  /** What an entry's address starts with. */
  path: string;
  /** The folder in `src/pages` that shows an entry. */
  route: string;
  /** What the search calls an entry. */
  label: PageKind;
}
