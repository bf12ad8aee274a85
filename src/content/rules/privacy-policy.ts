import { defineProblem, findingAt, findingAtField } from '../findings.ts';
import { findByType } from '../kinds/entry-types.ts';
import { forEachLocale } from './rule.ts';

const DENIAL =
  /\b(no|without) (trackers?|tracking|analytics)\b|(not|n['’]t|never) track\b|\bsporer (dig )?(ikke|aldrig)|\b(ingen|uden) (sporing|statistik)\b/i;

const deniedCounts = defineProblem<{ words: string }>(
  'denied-counts',
  ({ words }) =>
    `This says "${words}", but site.yaml turns on visit counts. Rewrite it, or give its entry "when: no-visit-counts".`,
  ({ words }) => `This says "${words}", but visit counts are on. Rewrite it.`,
);

const missingPeriod = defineProblem(
  'missing-period',
  'The privacy policy must say how long visit counts are kept. Add it here, such as "keptFor: 24 months".',
  'The privacy policy must say how long visit counts are kept. Fill it in, such as "24 months".',
);

const missingUse = defineProblem<{ use: string }>(
  'missing-use',
  ({ use }) =>
    `The site has a form for ${use}, and the policy has no entry for them. Add a point with "when: ${use}" that gives the purpose, the legal basis and how long you keep them.`,
  ({ use }) =>
    `The site has a form for ${use}, and the policy has no entry for them. Add a point that is shown only with ${use}, and give the purpose, the legal basis and how long you keep them.`,
);

const missingPreferences = defineProblem(
  'missing-preferences',
  'Keep a section with the id "privacy-preferences": visitors change their consent there.',
);

/** A privacy policy that lacks a use of data which the site has, or denies one. */
export const privacyPolicy = forEachLocale(({ entries, settings, features }) => {
  const policy = findByType(entries, 'pages/privacy-policy');
  const sections = policy?.parsed?.sections;
  if (!policy || !sections) return [];
  const findings = features
    .filter((use) => use === 'applications' || use === 'quotes')
    .filter((use) => !sections.some(({ points }) => points.some(({ when }) => when === use)))
    .map((use) => findingAtField(policy, ['sections'], missingUse({ use }), 'blocker'));
  if (!sections.some(({ id }) => id === 'privacy-preferences'))
    findings.push(findingAtField(policy, ['sections'], missingPreferences()));

  const analytics = settings.parsed?.analytics;
  if (!analytics) return findings;
  if (!analytics.keptFor)
    findings.push(findingAtField(settings, ['analytics', 'keptFor'], missingPeriod(), 'blocker'));
  // The owner's own sentences have no condition, so they can only be read for a denial.
  for (const field of policy.texts) {
    const [words] = DENIAL.exec(field.text) ?? [];
    if (words) findings.push(findingAt(policy, field, deniedCounts({ words }), 'blocker'));
  }
  return findings;
});
