import type * as z from 'zod';
import type { Language } from '../../i18n/languages.ts';
import { categoriesFile, questionsFile, type Service } from './catalogue.ts';
import { consentFile } from './consent.ts';
import type { References } from './fields.ts';
import { formsFile } from './forms.ts';
import { awarenessPage } from './pages/awareness.ts';
import { careersPage } from './pages/careers.ts';
import { comingSoonPage } from './pages/coming-soon.ts';
import { contactPage } from './pages/contact.ts';
import { documentPage } from './pages/document.ts';
import { emergencyPage } from './pages/emergency.ts';
import { homePage } from './pages/home.ts';
import { nis2Page } from './pages/nis2.ts';
import { penetrationPage } from './pages/penetration.ts';
import { quotePage } from './pages/quote.ts';
import { servicePage, servicesPage } from './pages/services.ts';
import { teamPage } from './pages/team.ts';
import { searchFile } from './search.ts';
import type { Site } from './site.ts';
import { uiFile } from './ui.ts';

/** `src/data/en/<name>.yaml` */
export const sharedFiles = (refs: References) => ({
  ui: uiFile(refs),
  forms: formsFile,
  consent: consentFile,
  search: searchFile(refs),
  categories: categoriesFile,
  questions: questionsFile,
});

/** `src/data/en/pages/<name>.yaml` */
export const pageFiles = (refs: References) => ({
  home: homePage(refs),
  'coming-soon': comingSoonPage(refs),
  services: servicesPage(refs),
  service: servicePage,
  'awareness-360': awarenessPage(refs),
  penetration: penetrationPage(refs),
  team: teamPage(refs),
  contact: contactPage,
  careers: careersPage(refs),
  emergency: emergencyPage(refs),
  nis2: nis2Page(refs),
  quote: quotePage,
  'privacy-policy': documentPage(refs),
  terms: documentPage(refs),
  security: documentPage(refs),
});

type Parsed<Files> = { [Name in keyof Files]: z.infer<Files[Name]> };

export interface Content extends Parsed<ReturnType<typeof sharedFiles>> {
  language: Language;
  site: Site;
  pages: Parsed<ReturnType<typeof pageFiles>>;
  /** In catalogue order: by category, then `order`, then id; those without a category last. */
  services: Service[];
  /** Whether any entry is still marked `sample: true`. */
  hasSamples: boolean;
}
