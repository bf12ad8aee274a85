import type { SiteSettings } from '../../schemas/content/site.ts';
import { defineProblem, findingAt, type Problem } from '../findings.ts';
import { getHotline } from '../resolve/hotline.ts';
import type { TextValue } from '../validate/texts.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import { forEachLocale } from './rule.ts';

const ALWAYS =
  /24 ?[/x×-] ?7|a?round[ -]the[ -]clock|day (and|or) night|24 hours a day|døgnet rundt|hele døgnet|døgn(åben|vagt|bemandet)|dag og nat|24 timer i døgnet/i;

const otherHours = defineProblem<{ claim: string; hours: string }>(
  'other-hours',
  ({ claim, hours }) =>
    `This says "${claim}", but the hotline's hours are "${hours}". If it is about the hotline, remove it or write {hotlineHours}.`,
);

const otherNumber = defineProblem(
  'other-number',
  "{phone} is the office's number. For the hotline's, write {hotline}.",
);

function isAboutHotline({ type, parsed }: ResolvedEntry): boolean {
  if (type === 'services') return parsed?.hotline ?? parsed?.inquiry === 'incident';
  return (
    type === 'pages/emergency' ||
    ((type === 'insights' || type === 'documents') && Boolean(parsed?.hotline))
  );
}

function findContradiction({ text }: TextValue, site: SiteSettings): Problem | undefined {
  const { phone, hours } = getHotline(site);
  const [claim] = ALWAYS.exec(text) ?? [];
  if (claim && hours && !ALWAYS.test(hours)) return otherHours({ claim, hours });
  return text.includes('{phone}') && phone !== site.phones.primary ? otherNumber() : undefined;
}

/** A text beside the hotline that gives other hours, or another number, than its settings. */
export const hotlineClaims = forEachLocale(({ settings, entries }) => {
  const site = settings.value;
  if (!site) return [];
  return entries.filter(isAboutHotline).flatMap((entry) =>
    entry.texts.flatMap((field) => {
      const problem = field.path[0] !== 'keywords' && findContradiction(field, site);
      // Further down a page, the text may be about the office or about monitoring.
      const isCertain = field.path[0] === 'meta' || field.path[0] === 'hero';
      return problem ? findingAt(entry, field, problem, isCertain ? 'blocker' : 'warning') : [];
    }),
  );
});
