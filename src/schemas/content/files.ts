import type * as z from 'zod';
import type { Language } from '../../i18n/languages.ts';
import { categoriesFile, questionsFile, type Category, type Service } from './catalogue.ts';
import { consentFile } from './consent.ts';
import type { References } from './fields.ts';
import { formsFile } from './forms.ts';
import type { Insight, MarkdownDocument, Role } from './markdown.ts';
import type { Page } from './page.ts';
import { awarenessPage } from './pages/awareness.ts';
import { careersPage } from './pages/careers.ts';
import { comingSoonPage } from './pages/coming-soon.ts';
import { contactPage } from './pages/contact.ts';
import { documentPage } from './pages/document.ts';
import { emergencyPage } from './pages/emergency.ts';
import { homePage } from './pages/home.ts';
import { insightsPage, rolePage } from './pages/insights.ts';
import { nis2Page } from './pages/nis2.ts';
import { penetrationPage } from './pages/penetration.ts';
import { quotePage } from './pages/quote.ts';
import { servicePage, servicesPage } from './pages/services.ts';
import { teamPage } from './pages/team.ts';
import { searchFile } from './search.ts';
import type { Site } from './site.ts';
import { uiFile } from './ui.ts';

/** `<language>/<name>.yaml` */
const sharedFiles = (refs: References) => ({
  ui: uiFile(refs),
  forms: formsFile,
  consent: consentFile,
  search: searchFile(refs),
  categories: categoriesFile.optional(),
  questions: questionsFile,
});

/** `<language>/pages/<name>.yaml`. An editor may delete the optional ones. */
const pageFiles = (refs: References) => ({
  home: homePage(refs),
  'coming-soon': comingSoonPage(refs).optional(),
  services: servicesPage(refs),
  service: servicePage,
  'awareness-360': awarenessPage(refs).optional(),
  penetration: penetrationPage(refs).optional(),
  insights: insightsPage,
  role: rolePage,
  team: teamPage(refs).optional(),
  contact: contactPage,
  careers: careersPage(refs).optional(),
  emergency: emergencyPage(refs),
  nis2: nis2Page(refs).optional(),
  quote: quotePage.optional(),
  'privacy-policy': documentPage(refs),
  terms: documentPage(refs).optional(),
  security: documentPage(refs).optional(),
});

export type PageName = keyof ReturnType<typeof pageFiles>;

/** The schema of each file that is in no collection, by its name within a language's folder. */
export function fixedFiles(refs: References): Map<string, z.ZodType<object | undefined>> {
  const pages = Object.entries(pageFiles(refs)).map(
    ([name, file]) => [`pages/${name}`, file] as const,
  );
  return new Map<string, z.ZodType<object | undefined>>([
    ...Object.entries(sharedFiles(refs)),
    ...pages,
  ]);
}

type Parsed<Files> = { [Name in keyof Files]: z.infer<Files[Name]> };

/** The whole site in one language. */
export interface Content extends Parsed<ReturnType<typeof sharedFiles>> {
  language: Language;
  site: Site;
  categories: Category[];
  pages: Parsed<ReturnType<typeof pageFiles>>;
  /** In catalogue order: by category, then `order`, then id; those without a category last. */
  services: Service[];
  documents: MarkdownDocument[];
  insights: Insight[];
  roles: Role[];
  pageList: Page[];
  /** Whether any entry is still marked `sample: true`. */
  hasSamples: boolean;
}
