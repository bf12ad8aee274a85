import { createDiskInput } from '../../src/content/.server/read-content';
import { load } from '../../src/content/load/load';
import { listSentences } from '../../src/content/promises/sentences';

const TIME =
  'hours?|minutes?|days?|weeks?|months?|years?|weekdays?|nights?|clock|timer?|minutter|(arbejds|hver)?dage?n?|uger?n?|måned\\p{L}*|år|året|nat|natten|døgn\\p{L}*';
const LEGAL =
  'GDPR|laws?|legal\\w*|liab\\w+|insur\\w+|contracts?|agreements?|guarantee\\w*|warrant\\w*|courts?|consent\\w*|confidential\\w*|certified|lov\\p{L}*|juridisk\\p{L}*|\\p{L}*forsikring\\p{L}*|kontrakt\\p{L}*|\\p{L}+aftalen?|garanti\\p{L}*|domstol\\p{L}*|samtykke|fortrolig\\p{L}*|tavshed\\p{L}*';
const TERMS =
  'free|gratis|independent|vendor.agnostic|\\p{L}*uafhængige?|on.site|commission|provision';
const CLAIM = new RegExp(`(?<![\\p{L}\\d])(\\d|(${TIME}|${LEGAL}|${TERMS})(?!\\p{L}))`, 'iu');

/** No prose, the law's own deadlines, and a service's usual length. */
const HARMLESS_FIELD =
  /(^|\.)(href|link|icon|image|id|keywords|order|date|closes|services|questions|category|linkedin|format|cvr|copyrightYear|phones|office|terminal|deadlines|duration|synonyms)(\.|$)/;
/** Invented cases and general advice, which the launch check refuses whole. */
const HARMLESS_FILE = /^insights\/|example-report/;

/** Each sentence of a content folder that has a number, a time, a legal term or a term of business. */
export function claimsIn(dir) {
  const { settings, files } = load(createDiskInput(dir));
  return [settings, ...files]
    .filter(({ name }) => !HARMLESS_FILE.test(name))
    .flatMap(listSentences)
    .filter(({ path, text }) => !HARMLESS_FIELD.test(path.join('.')) && CLAIM.test(text));
}
