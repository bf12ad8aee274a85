import { fill } from '../../i18n/fill.ts';
import { formatPeriod } from '../../i18n/periods.ts';
import type { AnalyticsSettings } from '../../schemas/content/analytics.ts';
import type { PrivacyPolicyPage } from '../../schemas/content/pages/document.ts';
import type { ResolvedValue } from '../kinds/entry-types.ts';

type Consent = ResolvedValue<'consent'>;

const PROVIDERS = { plausible: 'Plausible', matomo: 'Matomo' };

/** Fills the provider and the period into one of the `analytics` texts of consent.yaml. */
const createFiller =
  ({ provider, url, keptFor = '' }: AnalyticsSettings, locale: string) =>
  (template: string) =>
    fill(template, {
      provider: PROVIDERS[provider],
      host: new URL(url).host,
      keptFor: formatPeriod(keptFor, locale),
    });

/** With visit counts, the banner and the dialog show the texts that name the provider. */
export function discloseInConsent(
  consent: Consent,
  settings: AnalyticsSettings | undefined,
  locale: string,
): Consent {
  if (!settings) return consent;
  const { banner, dialog, analytics } = consent;
  const complete = createFiller(settings, locale);
  const category = { ...dialog.categories.analytics, description: complete(analytics.category) };
  return {
    ...consent,
    banner: { ...banner, message: complete(analytics.banner) },
    dialog: {
      ...dialog,
      description: complete(analytics.dialog),
      categories: { ...dialog.categories, analytics: category },
    },
  };
}

/** The disclosure opens the policy's entry for visit counts, and a policy without one gets one. */
function addDisclosure(sections: PrivacyPolicyPage['sections'], title: string, disclosure: string) {
  const own = sections.flatMap(({ points }) => points).find(({ when }) => when === 'visit-counts');
  return sections.map((section) => ({
    ...section,
    points:
      !own && section.id === 'privacy-preferences'
        ? [...section.points, { title, description: disclosure }]
        : section.points.map((point) =>
            point === own ? { ...own, description: `${disclosure} ${own.description}` } : point,
          ),
  }));
}

/** The policy as its page shows it: with its summary in the lead, and what the settings add. */
export function composePolicy(
  policy: PrivacyPolicyPage,
  { analytics, dialog }: Consent,
  settings: AnalyticsSettings | undefined,
  locale: string,
): PrivacyPolicyPage {
  const complete = settings && createFiller(settings, locale);
  const lead = [
    complete?.(analytics.policyLead),
    ...policy.summary.map(({ text }) => text),
    policy.hero.lead,
  ];
  const disclosure = [
    analytics.policy,
    analytics.recipient,
    settings?.keptFor && analytics.retention,
  ];
  return {
    ...policy,
    summary: [],
    hero: { ...policy.hero, lead: lead.filter(Boolean).join(' ') || undefined },
    sections: complete
      ? addDisclosure(
          policy.sections,
          dialog.categories.analytics.title,
          complete(disclosure.filter(Boolean).join(' ')),
        )
      : policy.sections,
  };
}
