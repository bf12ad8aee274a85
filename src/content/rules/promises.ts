import { confirmedFile } from '../../schemas/content/confirmed.ts';
import { findingAt, type Finding } from '../findings.ts';
import type { Input } from '../input.ts';
import { CONFIRMED } from '../load/load.ts';
import { readFile } from '../load/read-file.ts';
import { deletedServiceFinder } from '../promises/deleted-services.ts';
import { readSample, TOPICS, type Sample } from '../promises/sample.ts';
import { plainWords, sentencesIn } from '../promises/sentences.ts';
import { fillPlaceholders, buildPlaceholders } from '../resolve/placeholders.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import { validateFile } from '../validate/validate-file.ts';
import type { Rule } from './rule.ts';

const REMEDY = 'Rewrite it, delete it, or confirm that it is true.';

/** Someone under attack reads these. */
const URGENT_FILES = ['site', 'pages/emergency'];

function readConfirmed({ dir, files }: Input): { confirmed: string[]; findings: Finding[] } {
  const [path, file] = [...files].find(([each]) => CONFIRMED.test(each)) ?? [];
  if (!file) return { confirmed: [], findings: [] };
  const parsed = readFile(`${dir}/${path}`, file);
  const source = { ...parsed, data: parsed.data ?? {}, name: 'confirmed', id: 'confirmed' };
  const { texts, findings } = validateFile({ ...source, schema: confirmedFile });
  return { confirmed: texts.map(({ text }) => plainWords(text)), findings };
}

/** With its placeholders filled, a sentence changes when a setting does, and is asked about again. */
function promisesIn(locale: LocaleContent, sample: Sample): (Finding & { rank: number })[] {
  const { settings, entries, language } = locale;
  const placeholders = settings.value ? buildPlaceholders(settings.value) : {};
  const deletedServiceIn = deletedServiceFinder(locale, sample);
  const otherLanguages = settings.texts.flatMap(({ code = language.code, path }) =>
    code === language.code ? [] : path.join(),
  );

  return [settings, ...entries].flatMap((entry) =>
    sentencesIn(entry).flatMap((sentence) => {
      if (otherLanguages.includes(sentence.path.join())) return [];
      const topic = sample.topics.get(sentence.text);
      const service = deletedServiceIn(entry, sentence);
      if (!topic && !service) return [];
      const cause = topic
        ? `This is the sample's statement on ${TOPICS[topic]}.`
        : `This names the service "${service}", which the site no longer has.`;
      return {
        ...findingAt(entry, sentence, `${cause} ${REMEDY}`, 'sample'),
        service,
        promise: plainWords(fillPlaceholders(sentence.text, placeholders).filled),
        rank: URGENT_FILES.includes(entry.name) ? -1 : Object.keys(TOPICS).indexOf(topic ?? 'firm'),
      };
    }),
  );
}

/** What the sample says in the firm's name, and nobody has confirmed. The most dangerous comes first. */
export const promises: Rule = ({ locales }, input) => {
  const { confirmed, findings } = readConfirmed(input);
  const sample = readSample(input);
  const unconfirmed = locales
    .flatMap((locale) => promisesIn(locale, sample))
    .filter(({ promise = '' }) => !confirmed.includes(promise));
  return [...findings, ...unconfirmed.toSorted((a, b) => a.rank - b.rank)];
};
