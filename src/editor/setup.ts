import type { EditorSettings } from '../schemas/content/editor.ts';

/** What the editor's page is told, as JSON in the element with the id `setup`. */
export interface Setup {
  /** `local` is the content folder on this computer, which `npm run edit` serves. */
  repository: EditorSettings | 'local';
  brand: string;
  /** Where the editor finds the site, and where visitors do. They differ on this computer. */
  siteUrl: string;
  publicUrl: string;
  /** Those that the site shows, and those that only have a folder. */
  languages: { shown: string[]; all: string[] };
  /** The folder is of an older format, in which the migration supplies some statements. */
  needsLegacyStatements: boolean;
  /** What a new page or section says until the owner writes otherwise, by language and entry type. */
  startingWords?: Record<string, Record<string, unknown> | undefined>;
  /** The addresses of the editor's other files. */
  worker: string;
  previewStyles: string;
}

/** The content folder within the repository. */
export const DATA = 'src/data';

export const LOCAL_REPOSITORY = 'local/content';

export const GITHUB_API = 'https://api.github.com';
