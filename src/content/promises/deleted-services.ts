import { filterByType } from '../kinds/entry-types.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import type { Sample } from './sample.ts';
import { toPlainWords, type Sentence } from './sentences.ts';

/** Fields that no visitor reads as an offer. The form hides an option that no service uses. */
const NOT_PROSE = ['keywords', 'options', 'href', 'link', 'slug'];

/** Returns a function that finds, in a sentence, a service of the sample that has been deleted. */
export function createServiceFinder({ entries, all }: LocaleContent, sample: Sample) {
  const offered = filterByType(entries, 'services').map(({ parsed }) =>
    toPlainWords(parsed?.title ?? '').toLowerCase(),
  );
  const absent = sample.services
    .filter(({ id }) => !all.serviceIds.includes(id))
    .map(({ title }) => ({ title, words: title.toLowerCase() }))
    .filter(({ words }) => !offered.some((own) => own.includes(words)));
  return ({ type, kind }: ResolvedEntry, { text, path }: Sentence): string | undefined => {
    // An article may discuss what the firm does not sell.
    const isOffer = kind ? type !== 'insights' : /^(pages\/|site$|categories$)/.test(type);
    if (!isOffer || path.some((step) => NOT_PROSE.includes(String(step)))) return undefined;
    const lowered = text.toLowerCase();
    return absent.find(({ words }) => lowered.includes(words))?.title;
  };
}
