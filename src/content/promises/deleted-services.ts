import { KINDS } from '../kinds/kinds.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import type { Entry } from '../validate/validate-file.ts';
import { textAt } from '../values.ts';
import type { Sample } from './sample.ts';
import { plainWords, type Sentence } from './sentences.ts';

/** Words that no visitor reads as an offer. The form hides an option that no service uses. */
const NOT_PROSE = ['keywords', 'options', 'href', 'link'];

/** Finds the title of a service of the sample that this locale no longer has. */
export function deletedServiceFinder({ entries, serviceIds }: LocaleContent, sample: Sample) {
  const offered = entries
    .flatMap(({ kind, data }) => (kind === KINDS.services ? (textAt(data, ['title']) ?? []) : []))
    .map((title) => plainWords(title).toLowerCase());
  const deleted = sample.services
    .filter(({ id }) => !serviceIds.includes(id))
    .filter(({ title }) => !offered.some((own) => own.includes(title.toLowerCase())));
  return ({ kind, name }: Entry, { text, path }: Sentence): string | undefined => {
    // An article may discuss what the firm does not sell.
    const isOffer = kind ? kind !== KINDS.insights : /^(pages\/|site$|categories$)/.test(name);
    if (!isOffer || path.some((step) => NOT_PROSE.includes(String(step)))) return undefined;
    return deleted.find(({ title }) => text.toLowerCase().includes(title.toLowerCase()))?.title;
  };
}
