import SearchableMap from 'minisearch/SearchableMap';
import type { SearchData } from '~/content/.server/views/search-data';
import type { Stemmer } from './stemmers';
import { WORD, splitWords } from './words';

const SHORTEST_PART = 3;
/** A part of this length is unlikely to occur inside another word by chance. */
const SURE_PART = 5;
/** What may stand between the parts of a compound: "beredskab-s-plan". */
const LINK = /[se]$/;

function memoise<Value>(compute: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** The site's own words, which are the dictionary for compounds, unfinished words and typos. */
export class Vocabulary {
  private readonly counts = new SearchableMap<number>();
  private readonly stems = new Set<string>();
  private readonly fillers: Set<string>;
  private readonly synonyms: Map<string, string | undefined>;
  /** Synonyms have the same stem. */
  readonly stem: Stemmer;

  constructor(texts: string[], labels: SearchData['labels'], stemmer: Stemmer) {
    const groups = labels.synonyms.map((group) => splitWords(group).map(stemmer));
    this.synonyms = new Map(groups.flatMap((group) => group.map((stem) => [stem, group[0]])));
    this.stem = memoise((word) => this.synonyms.get(stemmer(word)) ?? stemmer(word));
    this.fillers = new Set(splitWords(labels.fillerWords));
    const written = new Map<string, number>();
    for (const text of [...texts, ...labels.synonyms, ...labels.planning, ...labels.distress])
      for (const word of text.match(WORD) ?? []) written.set(word, (written.get(word) ?? 0) + 1);
    for (const [word, count] of written) {
      for (const form of this.listForms(word)) {
        this.counts.update(form, (earlier = 0) => earlier + count);
        this.stems.add(this.stem(form));
      }
    }
  }

  isFiller(word: string): boolean {
    return this.fillers.has(word);
  }

  has(word: string): boolean {
    return this.stems.has(this.stem(word));
  }

  startsAWord(word: string): boolean {
    return this.has(word) || this.completions(word).length > 0;
  }

  /** A name's stems, the same whether its words are written apart or as one. */
  readonly getRoots = (name: string): string[] => {
    const words = splitWords(name);
    const split = (word: string, parts = this.splitCompound(word)): string[] =>
      parts.length > 1 && !this.synonyms.has(this.stem(word))
        ? parts.flatMap((part) => split(part))
        : [this.stem(word)];
    const telling = words.filter((word) => !this.isFiller(word));
    // "About us" would be nothing without its fillers.
    return [...new Set((telling.length > 0 ? telling : words).flatMap((word) => split(word)))];
  };

  /** The stems under which a word is indexed: its own, and those of its compound parts. */
  readonly getStems = memoise((written) => {
    const withParts = (word: string): string[] => [
      word,
      ...this.splitCompound(word).flatMap(withParts),
    ];
    return [...new Set(this.listForms(written).flatMap(withParts).map(this.stem))];
  });

  /** The words that a compound is made of, and none for any other word. */
  splitCompound(word: string): string[] {
    const numbered = word.match(/\d+|\D+/g) ?? [];
    if (numbered.length > 1) return numbered.filter(({ length }) => length > 1);

    let ending: string[] = [];
    for (let joint = SHORTEST_PART; joint <= word.length - SHORTEST_PART; joint++) {
      const start = word.slice(0, joint);
      const first = [start, start.replace(LINK, '')].find((part) => this.isPart(part));
      const last = word.slice(joint);
      if (first && !this.isFiller(last) && this.has(last)) return [first, last];
      if (ending.length === 0 && last.length >= SURE_PART && this.isPart(last)) ending = [last];
    }
    return ending;
  }

  /** The words that start as this one or its stem, the commonest first. */
  completions(word: string): string[] {
    const stem = this.stem(word);
    const start = stem.length >= SURE_PART && word.startsWith(stem) ? stem : word;
    return this.byCount([...this.counts.atPrefix(start).keys()]);
  }

  /** The commonest word within so many typos, or with the same letters and two of them swapped. */
  nearest(word: string, typos: 0 | 1 | 2): string | undefined {
    const near = [...this.counts.fuzzyGet(word, 2)].filter(
      ([other, [, edits]]) =>
        other[0] === word[0] && (edits <= typos || sortedLetters(other) === sortedLetters(word)),
    );
    return this.byCount(near.map(([other]) => other))[0];
  }

  /** "Wi-Fi" is "wifi", "wi" and "fi". */
  private listForms(written: string): string[] {
    const words = splitWords(written);
    return [...new Set([words.join(''), ...words])].filter((word) => !this.isFiller(word));
  }

  private isPart(word: string): boolean {
    if (word.length >= SURE_PART && this.stems.has(word)) return true;
    return word.length >= SHORTEST_PART && this.counts.has(word);
  }

  private byCount(words: string[]): string[] {
    return words.sort((a, b) => (this.counts.get(b) ?? 0) - (this.counts.get(a) ?? 0));
  }
}
