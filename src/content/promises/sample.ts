import { createCache } from '../cache.ts';
import type { Input } from '../input.ts';
import { readBuiltIn } from '../load/read-file.ts';
import { toFingerprint, type Sentence } from './sentences.ts';

const SHORTEST_WITHIN = 14;

/** What the sample's promises are about, the most dangerous first. */
export const TOPICS = {
  hours: 'hours or response times',
  legal: 'a legal undertaking',
  insurance: 'insurance, certificates or agreements',
  retention: 'how long data is kept',
  providers: 'providers or where data is kept',
  updated: 'when the page was last updated',
  jobs: 'benefits or hiring',
  firm: 'the firm and its terms',
};

export type Topic = keyof typeof TOPICS;

interface SampleFile {
  promises: Record<Topic, string[]>;
  services: Record<string, string[]>;
}

export interface Sample {
  /** The topic of the promise that a sentence makes, if it makes one. */
  findTopic: (sentence: Sentence) => Topic | undefined;
  services: { id: string; title: string }[];
}

function indexSample(files: SampleFile[]): Sample {
  const promises = files
    .flatMap((file) => Object.entries(file.promises))
    .flatMap(([topic, sentences]) => sentences.map((text) => ({ text, topic: topic as Topic })));
  const topics = new Map(promises.map(({ text, topic }) => [toFingerprint(text), topic]));
  // Without its full stop, a sentence runs into the next. Only a long one is safely found within another.
  const long = [...topics.keys()].filter(({ length }) => length >= SHORTEST_WITHIN);
  const within = new RegExp(long.join('|'));
  return {
    findTopic({ text, words }) {
      const fingerprint = toFingerprint(words);
      const joined = () => within.exec(fingerprint)?.[0] ?? '';
      return topics.get(toFingerprint(text)) ?? topics.get(fingerprint) ?? topics.get(joined());
    },
    services: files
      .flatMap(({ services }) => Object.entries(services))
      .flatMap(([id, titles]) => titles.map((title) => ({ id, title }))),
  };
}

const cached = createCache<Sample>();

/** Indexes the English and Danish promises together, since a third language starts as a copy of one. */
export function readSample(input: Input): Sample {
  const files = ['en', 'da'].map((code) => readBuiltIn(input, `promises/${code}`) as SampleFile);
  return cached(files[0] ?? input, '', () => indexSample(files));
}
