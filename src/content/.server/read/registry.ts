import type * as z from 'zod';
import type { References } from '../../../schemas/content/fields.ts';
import { pageFiles, sharedFiles } from '../../../schemas/content/files.ts';
import { siteFile } from '../../../schemas/content/site.ts';

export const SHARED = 'en/';
export const PAGES = 'en/pages/';

function under(folder: string, files: Record<string, z.ZodType>): [string, z.ZodType][] {
  return Object.entries(files).map(([name, schema]) => [folder + name, schema]);
}

/** The schema of every file but the services, by its name without the extension. */
export function fixedFiles(refs: References): Map<string, z.ZodType> {
  return new Map([
    ['site', siteFile(refs)],
    ...under(SHARED, sharedFiles(refs)),
    ...under(PAGES, pageFiles(refs)),
  ]);
}
