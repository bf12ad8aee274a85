import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { Service } from '../../../schemas/content/catalogue.ts';

const RELATED_COUNT = 3;
const SHORTEST_WORD = 3;

export function splitWords(text: string, commonWords = new Set<string>()): Set<string> {
  const words =
    withoutSoftHyphens(text)
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return new Set(
    words.filter((word) => [...word].length >= SHORTEST_WORD && !commonWords.has(word)),
  );
}

/** Jaccard similarity: the shared words, divided by all distinct words. */
export function measureSimilarity(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared === 0 ? 0 : shared / (first.size + second.size - shared);
}

// Every service is compared with every other, so each text is split into words only once.
const vocabularies = new WeakMap<Service, Set<string>>();

function getVocabulary(service: Service, commonWords: Set<string>): Set<string> {
  const { title, description, longDescription } = service;
  const words =
    vocabularies.get(service) ??
    splitWords([title, description, ...longDescription].join(' '), commonWords);
  vocabularies.set(service, words);
  return words;
}

/** The most similar other services. The sort is stable, so ties stay in catalogue order. */
export function findRelatedServices(service: Service, catalogue: Service[], commonWords: string) {
  const ignored = splitWords(commonWords);
  return catalogue
    .filter((other) => other.id !== service.id)
    .map((other) => ({
      other,
      score: measureSimilarity(getVocabulary(service, ignored), getVocabulary(other, ignored)),
    }))
    .sort((first, second) => second.score - first.score)
    .slice(0, RELATED_COUNT)
    .map(({ other }) => other);
}
