import { fill } from '../../i18n/fill.ts';
import type { AnalyticsSettings } from '../../schemas/content/analytics.ts';
import type { ConsentLabels } from '../../schemas/content/consent.ts';
import type { Point } from '../../schemas/content/fields.ts';
import type { DocumentPage } from '../../schemas/content/pages/document.ts';
import { findByName } from '../load/source.ts';
import type { Entry } from '../validate/validate-file.ts';
import { setValues } from '../values.ts';

type Words = ConsentLabels['analytics'];

const NAMES = { plausible: 'Plausible', matomo: 'Matomo' };

/** What the sample's policy says in every release, and visit counts make untrue. */
const SAMPLE_LEAD = /^[^.]*(runs no trackers|sporer dig ikke)[^.]*\./;
const SAMPLE_POINT = /(Not in use today|Bruges ikke i dag)\.$/;

const inConsent = (copy: object, words: Words): object =>
  setValues(copy, [
    { at: ['banner', 'message'], value: words.banner },
    { at: ['dialog', 'description'], value: words.dialog },
    { at: ['dialog', 'categories', 'analytics', 'description'], value: words.category },
  ]);

/** What the owner has written under that title stays, after the disclosure. */
function withPoint(points: Point[], title: string, disclosure: string): Point[] {
  const own = points.find((point) => point.title === title);
  if (!own) return [...points, { title, description: disclosure }];
  const kept = SAMPLE_POINT.test(own.description) ? '' : ` ${own.description}`;
  return points.with(points.indexOf(own), { title, description: disclosure + kept });
}

const inPolicy = (page: DocumentPage, title: string, words: Words): DocumentPage => ({
  ...page,
  hero: { ...page.hero, lead: page.hero.lead?.replace(SAMPLE_LEAD, () => words.policyLead) },
  sections: page.sections.map((section) =>
    section.id === 'privacy-preferences'
      ? { ...section, points: withPoint(section.points, title, words.policy) }
      : section,
  ),
});

/** Puts the provider and the purpose into the banner, the dialog and the privacy policy. */
export function discloseAnalytics(entries: Entry[], settings?: AnalyticsSettings): Entry[] {
  const copy = findByName(entries, 'consent')?.value as ConsentLabels | undefined;
  if (!settings || !copy) return entries;
  const values = { provider: NAMES[settings.provider], host: new URL(settings.url).host };
  const words = Object.fromEntries(
    Object.entries(copy.analytics).map(([name, text]) => [name, fill(text, values)]),
  ) as Words;
  const { title } = copy.dialog.categories.analytics;

  return entries.map((entry) => {
    if (entry.name === 'consent') return { ...entry, value: inConsent(copy, words) };
    if (entry.name !== 'pages/privacy-policy' || !entry.value) return entry;
    return { ...entry, value: inPolicy(entry.value as DocumentPage, title, words) };
  });
}
