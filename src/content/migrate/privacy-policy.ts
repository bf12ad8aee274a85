import * as z from 'zod';
import type { Feature } from '../../schemas/content/privacy.ts';
import type { SourceFile } from '../load/source.ts';

// Formats 1 to 3 had no `when`. Only this file recognises their sentences.
const DENYING_LEAD = /^[^.]*(runs no trackers|sporer dig ikke)[^.]*\./;
const DENYING_POINT =
  /Would count visits to each page\.|Not in use today\.|Vil i givet fald tælle besøg på hver side\.|Bruges ikke i dag\./g;
const TITLES = {
  applications: /applica|recruit|ansøg|rekrutt/i,
  quotes: /quot|inquir|enquir|tilbud|henvendelse/i,
};
const LEGAL_BASIS: Record<string, string> = {
  en: 'The basis is your consent (Article 6(1)(a)).',
  da: 'Grundlaget er dit samtykke (artikel 6, stk. 1, litra a).',
};

const point = z.looseObject({
  title: z.string(),
  description: z.string(),
  when: z.string().optional(),
});
type Point = z.infer<typeof point>;

/** As much as the conversion reads. A file that does not fit is left for validation to report. */
const oldPolicy = z.looseObject({
  hero: z.looseObject({ lead: z.string().optional() }),
  summary: z.unknown().optional(),
  sections: z.array(z.looseObject({ id: z.string(), points: z.array(point).optional() })),
});

export interface PolicyContext {
  /** What the preferences dialog calls the category, and so the policy. */
  analyticsTitle?: string;
  /** The forms that the site has. */
  forms: (keyof typeof TITLES)[];
}

/** Splits the entry in two, for visit counts off and on. Both keep the owner's own text. */
function splitAnalytics(old: Point, code = ''): Point[] {
  const description = old.description.replace(DENYING_POINT, '').trim() || LEGAL_BASIS[code];
  const counted = description ? [{ ...old, description, when: 'visit-counts' }] : [];
  return [{ ...old, when: 'no-visit-counts' }, ...counted];
}

/** Gives each statement that depends on a setting its condition. */
export function upgradePolicy(source: SourceFile, context: PolicyContext): SourceFile {
  const policy = oldPolicy.safeParse(source.data).data;
  if (!policy) return source;
  const listPoints = (): Point[] => policy.sections.flatMap(({ points = [] }) => points);
  const has = (feature: Feature): boolean => listPoints().some(({ when }) => when === feature);

  const [denial] = DENYING_LEAD.exec(policy.hero.lead ?? '') ?? [];
  if (denial && !policy.summary) {
    policy.summary = [{ text: denial, when: 'no-visit-counts' }];
    policy.hero.lead = policy.hero.lead?.slice(denial.length).trim() || undefined;
  }

  for (const form of context.forms.filter((each) => !has(each))) {
    const entry = listPoints().find(({ title, when }) => !when && TITLES[form].test(title));
    if (entry) entry.when = form;
  }

  const section = policy.sections.findIndex(({ id }) => id === 'privacy-preferences');
  const points = policy.sections[section]?.points ?? [];
  const index = points.findIndex(({ title, when }) => !when && title === context.analyticsTitle);
  const old = points[index];
  const added = old && !has('visit-counts') ? splitAnalytics(old, source.code) : [];
  if (added.length > 0) points.splice(index, 1, ...added);

  // Findings name lines of the file, which has no summary and no added entry.
  const getLine: SourceFile['getLine'] = (path) => {
    if (path[0] === 'summary' && denial) return source.getLine(['hero', 'lead']);
    const isShifted =
      added.length > 1 && path[1] === section && path[2] === 'points' && Number(path[3]) > index;
    return source.getLine(isShifted ? path.with(3, Number(path[3]) - 1) : path);
  };
  return { ...source, data: policy, getLine };
}
