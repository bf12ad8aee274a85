import type * as z from 'zod';
import { categoriesFile, questionsFile, type Service } from './catalogue';
import { consentFile } from './consent';
import type { References } from './fields';
import { formsFile } from './forms';
import { awarenessPage } from './pages/awareness';
import { careersPage } from './pages/careers';
import { comingSoonPage } from './pages/coming-soon';
import { contactPage } from './pages/contact';
import { documentPage } from './pages/document';
import { emergencyPage } from './pages/emergency';
import { homePage } from './pages/home';
import { nis2Page } from './pages/nis2';
import { penetrationPage } from './pages/penetration';
import { quotePage } from './pages/quote';
import { servicePage, servicesPage } from './pages/services';
import { teamPage } from './pages/team';
import { searchFile } from './search';
import type { Site } from './site';
import { uiFile } from './ui';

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
  site: Site;
  pages: Parsed<ReturnType<typeof pageFiles>>;
  /** In catalogue order: by category, then `order`, then id; those without a category last. */
  services: Service[];
  /** Whether any entry is still marked `sample: true`. */
  hasSamples: boolean;
}
