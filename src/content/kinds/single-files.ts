import type * as z from 'zod';
import { categoriesFile, nis2Letter, questionsFile } from '../../schemas/content/catalogue.ts';
import { consentFile } from '../../schemas/content/consent.ts';
import { formsFile } from '../../schemas/content/forms.ts';
import { awarenessPage } from '../../schemas/content/pages/awareness.ts';
import { careersPage } from '../../schemas/content/pages/careers.ts';
import { comingSoonPage } from '../../schemas/content/pages/coming-soon.ts';
import { contactPage } from '../../schemas/content/pages/contact.ts';
import { documentPage, privacyPolicyPage } from '../../schemas/content/pages/document.ts';
import { emergencyPage } from '../../schemas/content/pages/emergency.ts';
import { homePage } from '../../schemas/content/pages/home.ts';
import { insightsPage, rolePage } from '../../schemas/content/pages/insights.ts';
import { nis2Page } from '../../schemas/content/pages/nis2.ts';
import { penetrationPage } from '../../schemas/content/pages/penetration.ts';
import { quotePage } from '../../schemas/content/pages/quote.ts';
import { servicePage, servicesPage } from '../../schemas/content/pages/services.ts';
import { teamPage } from '../../schemas/content/pages/team.ts';
import { searchFile } from '../../schemas/content/search.ts';
import { uiFile } from '../../schemas/content/ui.ts';

/** A YAML file of which a language has one. An editor may delete it if its schema is optional. */
interface SingleFile<Schema extends z.ZodType = z.ZodType<object | undefined>> {
  schema: Schema;
  /** The address of its page, which the folder of the file's name in `src/pages` shows. */
  path?: string;
  /** What a link to its page may point at. */
  anchors?(page: NonNullable<z.output<Schema>>): (string | undefined)[];
  /** It gives the service of the same name a design of its own. */
  isServiceDesign?: boolean;
}

/** Gives `anchors` the type of the page's own schema. */
const definePage = <Schema extends z.ZodType>(page: SingleFile<Schema>) => page;

const listSectionIds = ({ sections }: { sections: { id: string }[] }): string[] =>
  sections.map(({ id }) => id);

/** `<language>/<name>.yaml` */
export const SHARED_FILES = {
  ui: { schema: uiFile },
  forms: { schema: formsFile },
  consent: { schema: consentFile },
  search: { schema: searchFile },
  categories: { schema: categoriesFile.optional() },
  questions: { schema: questionsFile },
} satisfies Record<string, SingleFile>;

/** `<language>/pages/<name>.yaml` */
export const PAGE_FILES = {
  home: { schema: homePage, path: '/' },
  'coming-soon': { schema: comingSoonPage.optional(), path: '/main' },
  services: { schema: servicesPage, path: '/services' },
  service: { schema: servicePage },
  'awareness-360': { schema: awarenessPage.optional(), isServiceDesign: true },
  penetration: { schema: penetrationPage.optional(), isServiceDesign: true },
  insights: { schema: insightsPage, path: '/insights' },
  role: { schema: rolePage },
  team: { schema: teamPage.optional(), path: '/team' },
  contact: definePage({
    schema: contactPage,
    path: '/contact',
    anchors: ({ faq }) => ['contact-form', faq && 'faq'],
  }),
  careers: definePage({
    schema: careersPage.optional(),
    path: '/careers',
    anchors: ({ form }) => [form && 'application-form'],
  }),
  emergency: definePage({
    schema: emergencyPage,
    path: '/emergency',
    anchors: ({ notes, deadlines }) => [
      notes && 'incident-notes',
      deadlines && 'reporting-deadlines',
    ],
  }),
  nis2: {
    schema: nis2Page.optional(),
    path: '/nis2',
    anchors: () => nis2Letter.options.map((letter) => `measure-${letter}`),
  },
  quote: { schema: quotePage.optional(), path: '/quote' },
  'privacy-policy': { schema: privacyPolicyPage, path: '/privacy-policy', anchors: listSectionIds },
  terms: { schema: documentPage.optional(), path: '/terms', anchors: listSectionIds },
  security: { schema: documentPage.optional(), path: '/security', anchors: listSectionIds },
} satisfies Record<string, SingleFile>;

/** All of them, by their name within a language's folder: `ui`, `pages/home`. */
export const SINGLE_FILES = new Map<string, SingleFile>([
  ...Object.entries(SHARED_FILES),
  ...Object.entries(PAGE_FILES).map(([name, file]) => [`pages/${name}`, file] as const),
]);
