import { nis2Letter } from '../../schemas/content/catalogue.ts';
import type { PageName } from '../../schemas/content/files.ts';
import { idsIn, valueAt } from './read/source.ts';

interface Design {
  path: string;
  /** What a link may point at, given the page's file as it was typed. */
  anchors?: (data: unknown) => string[] | undefined;
}

const documentSections = (data: unknown): string[] | undefined => idsIn(data, ['sections']);

/** Each anchor belongs to a section of the file, and goes when that is deleted. */
const ofSections = (sections: Record<string, string>) => (data: unknown) =>
  Object.entries(sections).flatMap(([anchor, name]) => (valueAt(data, [name]) ? anchor : []));

/** The pages with a design of their own, by the name of their file and their folder in `pages`. */
const DESIGNED_PAGES = {
  home: { path: '/' },
  'coming-soon': { path: '/main' },
  services: { path: '/services' },
  insights: { path: '/insights' },
  team: { path: '/team' },
  contact: { path: '/contact', anchors: ofSections({ 'contact-form': 'form', faq: 'faq' }) },
  careers: { path: '/careers', anchors: ofSections({ 'application-form': 'form' }) },
  emergency: {
    path: '/emergency',
    anchors: ofSections({ 'incident-notes': 'notes', 'reporting-deadlines': 'deadlines' }),
  },
  nis2: { path: '/nis2', anchors: () => nis2Letter.options.map((letter) => `measure-${letter}`) },
  quote: { path: '/quote' },
  'privacy-policy': { path: '/privacy-policy', anchors: documentSections },
  terms: { path: '/terms', anchors: documentSections },
  security: { path: '/security', anchors: documentSections },
} satisfies Partial<Record<PageName, Design>>;

export const FEED_PATH = '/insights.xml';

/** A service gets the design of this name for as long as `pages` has its file. */
export const DEDICATED_SERVICES = ['awareness-360', 'penetration'] satisfies PageName[];

export const designs: [name: string, design: Design][] = Object.entries(DESIGNED_PAGES);
