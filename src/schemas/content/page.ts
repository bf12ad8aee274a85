import type { Picture } from '../media.ts';

export type PageKind = 'page' | 'service' | 'insight' | 'role';

/** What is known of a page before its file is checked, which is all that a link needs. */
export interface PageAddress {
  /** As content and code write it, without the language's base. */
  path: string;
  /** The other paths that lead to it, where its language has slugs. */
  aliases?: string[];
  /** The path of a route that it shares with other pages: `/insights/:id`. */
  pattern?: string;
  /** The page number in a paginated list. The first page has none. */
  number?: number;
  /** Its folder in `src/pages`. */
  module: string;
  kind: PageKind;
  /** The files that hold its words, within the language's folder: `services/mdr`. */
  files: string[];
  /** Unknown while its file cannot be read. */
  anchors?: string[];
  /** False for a page that search engines and the site's own search leave out. */
  listed: boolean;
}

/** A row in the one list of a language's pages. */
export interface Page extends PageAddress {
  title: string;
  description: string;
  keywords: string[];
  /** What its own file calls it. A service with a designed page has another `title`. */
  name: string;
  image?: Picture;
  /** A job posting's closing date. */
  closes?: string;
  /** What each of its `files` holds. */
  values: object[];
}
