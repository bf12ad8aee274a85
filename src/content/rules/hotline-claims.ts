import type { SiteSettings } from '../../schemas/content/site.ts';
import { findingAt } from '../findings.ts';
import { getHotline } from '../resolve/hotline.ts';
import type { Text } from '../validate/texts.ts';
import type { Entry } from '../validate/validate-file.ts';
import { valueAt } from '../values.ts';
import { eachLocale } from './rule.ts';

const ALWAYS =
  /24 ?[/x×-] ?7|a?round[ -]the[ -]clock|day (and|or) night|24 hours a day|døgnet rundt|hele døgnet|døgn(åben|vagt|bemandet)|dag og nat|24 timer i døgnet/i;

function isAboutHotline({ name, value }: Entry): boolean {
  const leads = valueAt(value, ['hotline']) ?? valueAt(value, ['inquiry']) === 'incident';
  return name === 'pages/emergency' || leads === true;
}

function contradiction({ text }: Text, site: SiteSettings): string | undefined {
  const { phone, hours } = getHotline(site);
  const [claim] = ALWAYS.exec(text) ?? [];
  if (claim && hours && !ALWAYS.test(hours))
    return `This says "${claim}", but the hotline's hours are "${hours}". If it is about the hotline, remove it or write {hotlineHours}.`;
  return text.includes('{phone}') && phone !== site.phones.primary
    ? "{phone} is the office's number. For the hotline's, write {hotline}."
    : undefined;
}

/** A text beside the hotline that gives other hours, or another number, than its settings. */
export const hotlineClaims = eachLocale(({ settings, entries }) => {
  const site = settings.value;
  if (!site) return [];
  return entries.filter(isAboutHotline).flatMap((entry) =>
    entry.texts.flatMap((field) => {
      const message = field.path[0] !== 'keywords' && contradiction(field, site);
      // Further down a page, the text may be about the office or about monitoring.
      const isCertain = field.path[0] === 'meta' || field.path[0] === 'hero';
      return message ? findingAt(entry, field, message, isCertain ? 'blocker' : 'warning') : [];
    }),
  );
});
