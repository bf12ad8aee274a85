import { findingAt } from '../findings.ts';
import { findByName } from '../load/source.ts';
import { listStrings } from '../values.ts';
import { eachLocale } from './rule.ts';

const DENIAL =
  /\b(no|without) (trackers?|tracking|analytics)\b|(not|n['’]t|never) track\b|\bsporer (dig )?(ikke|aldrig)|\b(ingen|uden) (sporing|statistik)\b/i;

/** A privacy policy that denies the visit counts which site.yaml turns on. */
export const deniedAnalytics = eachLocale((locale) => {
  const policy = findByName(locale.entries, 'pages/privacy-policy');
  if (!policy || !locale.settings.value?.analytics) return [];
  return listStrings(policy.value).flatMap(([path, text]) => {
    const [words] = DENIAL.exec(text) ?? [];
    const message = `This says "${words}", but site.yaml turns on visit counts. Rewrite it.`;
    return words ? findingAt(policy, { path }, message, 'blocker') : [];
  });
});
