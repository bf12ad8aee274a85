import type * as z from 'zod';
import type { Language } from '../../i18n/languages.ts';
import type { Category } from '../../schemas/content/catalogue.ts';
import type { WithId, Resolved } from '../../schemas/content/fields.ts';
import type { Page } from '../../schemas/content/page.ts';
import type { SiteSettings } from '../../schemas/content/site.ts';
import type { KINDS } from './kinds.ts';
import type { PAGE_FILES, SHARED_FILES } from './single-files.ts';

type Values<Files extends Record<string, { schema: z.ZodType }>> = {
  [Name in keyof Files]: Resolved<Files[Name]['schema']>;
};

type Lists = { [Name in keyof typeof KINDS]: WithId<(typeof KINDS)[Name]['schema']>[] };

/** The whole site in one language. Its services are in catalogue order. */
export interface Content extends Values<typeof SHARED_FILES>, Lists {
  language: Language;
  site: SiteSettings;
  categories: Category[];
  pages: Values<typeof PAGE_FILES>;
  pageList: Page[];
  /** Whether any entry is still marked `sample: true`. */
  hasSamples: boolean;
}
