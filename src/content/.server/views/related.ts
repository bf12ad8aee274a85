import type { Service } from '../../../schemas/content/catalogue.ts';

type Described = Pick<Service, 'id' | 'title' | 'description' | 'longDescription'>;

const RELATED_COUNT = 3;
const SHORTEST_WORD = 3;

const STOP_WORDS = new Set(
  `about after all also and any are because been before both but can could does each for from had
  has have how into its may more most not only other our out over own same should some such than
  that the their them then there these they this those through was were what when where whether
  which while who why will with would you your`.split(/\s+/),
);

export function wordsOf(text: string): Set<string> {
  const words =
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new Set(
    words.filter((word) => [...word].length >= SHORTEST_WORD && !STOP_WORDS.has(word)),
  );
}

/** Jaccard similarity: the shared words, divided by all distinct words. */
export function similarity(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared === 0 ? 0 : shared / (first.size + second.size - shared);
}

// Every service is compared with every other, so each text is split into words only once.
const vocabularies = new WeakMap<Described, Set<string>>();

function vocabularyOf(service: Described): Set<string> {
  const { title, description, longDescription } = service;
  const words =
    vocabularies.get(service) ?? wordsOf([title, description, ...longDescription].join(' '));
  vocabularies.set(service, words);
  return words;
}

/** The most similar other services. The sort is stable, so ties stay in catalogue order. */
export function relatedServices<Entry extends Described>(
  service: Entry,
  catalogue: Entry[],
): Entry[] {
  return catalogue
    .filter((other) => other.id !== service.id)
    .map((other) => ({ other, score: similarity(vocabularyOf(service), vocabularyOf(other)) }))
    .sort((first, second) => second.score - first.score)
    .slice(0, RELATED_COUNT)
    .map(({ other }) => other);
}
