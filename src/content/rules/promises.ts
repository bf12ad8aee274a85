import { localise } from '../../i18n/addresses.ts';
import { createCache } from '../cache.ts';
import { defineProblem, findingAt, type Finding } from '../findings.ts';
import { filterByType } from '../kinds/entry-types.ts';
import { createServiceFinder } from '../promises/deleted-services.ts';
import { readSample, TOPICS, type Sample, type Topic } from '../promises/sample.ts';
import {
  listSentences,
  toFingerprint,
  toPlainWords,
  type Sentence,
} from '../promises/sentences.ts';
import { buildPlaceholders, fillPlaceholders } from '../resolve/placeholders.ts';
import type { ResolvedEntry } from '../resolve/resolve-entry.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import { isRecord, startsWith, textAt, type Path } from '../values.ts';
import type { Rule } from './rule.ts';

/** Their promises are listed first, since someone under attack relies on them. */
const URGENT_FILES = ['site', 'pages/emergency'];

/** Where the files that have no page of their own can be read. */
const SHOWN_ON: Record<string, [title: string, address: string]> = {
  site: ['Company settings', '/emergency'],
  categories: ['Service categories', '/services'],
};

type PromiseValues = {
  topic?: Topic;
  service?: string;
  /** The sentence as an owner can judge it. */
  statement: string;
  /** These two are the same for a sentence and its translations. */
  entry: string;
  sentence: string;
  /** The title and address of the page that shows it. */
  title: string;
  address: string;
};

const describeCause = ({ topic, service }: PromiseValues): string =>
  topic
    ? `This is the sample's statement on ${TOPICS[topic]}.`
    : `This names the service "${service}", which the site no longer has.`;

const unreadPromise = defineProblem<PromiseValues>(
  'unread-promise',
  (values) => `${describeCause(values)} Rewrite it, delete it, or confirm that it is true.`,
  (values) =>
    `${describeCause(values)} Rewrite it, delete it, or tick it under Settings › Promises.`,
);

const cached = createCache<(Sentence & { topic?: Topic })[]>();

/** The sentences that a visitor can read in this language. */
function listShownSentences(entry: ResolvedEntry, locale: LocaleContent, sample: Sample) {
  if (!isRecord(entry.data)) return [];
  const hidden: Path[] = [
    ...entry.omitted,
    ...entry.texts.flatMap(({ code, path }) =>
      code && code !== locale.language.code ? [path] : [],
    ),
  ];
  if (entry.type === 'categories') {
    const used = filterByType(locale.entries, 'services').map(({ parsed }) => parsed?.category);
    hidden.push(
      ...(entry.parsed ?? []).flatMap(({ id }, index) => (used.includes(id) ? [] : [[index]])),
    );
  }
  return cached(entry.data, '', () =>
    listSentences(entry).map((sentence) => ({ ...sentence, topic: sample.findTopic(sentence) })),
  ).filter(({ path }) => !hidden.some((start) => startsWith(path, start)));
}

/** A figure and its label, such as "24/7" and "security monitoring", are one statement. */
function toStatement({ data, type }: ResolvedEntry, { text, words, path }: Sentence): string {
  if (text === words) return words;
  if (type === 'site')
    return `${path.includes('hours') ? 'The hotline is open' : path.includes('onSite') ? 'We are on site within' : 'We respond within'}: ${words}`;
  const parts = ['value', 'count', 'label'].flatMap(
    (name) => textAt(data, [...path.slice(0, -1), name]) ?? [],
  );
  return parts.length > 1 ? parts.join(' ') : words;
}

/** With its placeholders filled, a sentence changes when a setting does, and is asked about again. */
function findPromises(locale: LocaleContent, sample: Sample): { finding: Finding; rank: number }[] {
  const { settings, entries, language, pages } = locale;
  const placeholders = settings.value ? buildPlaceholders(settings.value, language.locale) : {};
  const fill = (text: string): string => toPlainWords(fillPlaceholders(text, placeholders).filled);
  const findAbsentService = createServiceFinder(locale, sample);

  return [settings, ...entries].flatMap((entry) =>
    listShownSentences(entry, locale, sample).flatMap((sentence) => {
      const { topic, path, index, text } = sentence;
      const service = findAbsentService(entry, sentence);
      if (!topic && !service) return [];
      const page = pages.findLast(({ files }) => files.includes(entry.name));
      const [title, address] = page
        ? [
            textAt(entry.data, ['meta', 'title']) ??
              textAt(entry.data, ['title']) ??
              textAt(entry.data, ['hero', 'title']) ??
              entry.id,
            page.path,
          ]
        : (SHOWN_ON[entry.name] ?? ['Menus and standard wording', '/']);
      const problem = unreadPromise({
        topic,
        service,
        statement: fill(toStatement(entry, sentence)),
        entry: entry.name,
        sentence: [...path.filter((step) => step !== language.code), index].join(),
        title: fill(title),
        address: localise(address, language),
      });
      return {
        finding: { ...findingAt(entry, sentence, problem, 'sample'), promise: fill(text) },
        rank: URGENT_FILES.includes(entry.name) ? -1 : Object.keys(TOPICS).indexOf(topic ?? 'firm'),
      };
    }),
  );
}

/** What the sample says in the firm's name, and nobody has confirmed. The most dangerous comes first. */
export const promises: Rule = ({ locales, confirmed }, input) => {
  const sample = readSample(input);
  const read = new Set(confirmed.map((sentence) => toFingerprint(toPlainWords(sentence))));
  return locales
    .flatMap((locale) => findPromises(locale, sample))
    .filter(({ finding: { promise = '' } }) => !read.has(toFingerprint(promise)))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ finding }) => finding);
};
