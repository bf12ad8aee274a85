import type { Fault } from './faults.ts';
import type { Reading } from '../read/read-content.ts';
import { sampleMarks } from './samples.ts';
import { faultAt, textAt, textsIn, type Source } from '../read/source.ts';

const LEFTOVERS: [RegExp, string][] = [
  [
    /\w\.example(?![\w-]|\.\w)|[@/.]example\.(com|net|org)\b/i,
    'This address is an example. Write your own.',
  ],
  [/\+45([ -]?0){7}/, 'This phone number is a placeholder. Write your own.'],
];

const MINUTES: [RegExp, number][] = [
  [/^(m|mins?|minutes?)$/, 1],
  [/^(h|hrs?|hours?)$/, 60],
  [/^(d|days?)$/, 24 * 60],
];

/** "1 hour" and "60 min" are the same promise. What is no plain duration is compared as text. */
function duration(written: string): number | string {
  const text = written.toLowerCase();
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*([a-z]+)\.?$/.exec(text) ?? [];
  const minutes = MINUTES.find(([pattern]) => pattern.test(unit))?.[1];
  return minutes ? Number(amount) * minutes : text;
}

function blockersIn(source: Source): Fault[] {
  const samples = sampleMarks(source).map((path) =>
    faultAt(
      source,
      path,
      'This is a fictional sample. Make it your own and remove this line, or remove the entry.',
    ),
  );
  const leftovers = textsIn(source.data).flatMap(([path, text]) =>
    LEFTOVERS.filter(([pattern]) => pattern.test(text)).map(([, message]) =>
      faultAt(source, path, message),
    ),
  );
  const cvr = /^\D*0[0\s]*$/.test(textAt(source.data, ['cvr']) ?? '')
    ? [faultAt(source, ['cvr'], 'This CVR number is a placeholder. Write your own.')]
    : [];
  return [...samples, ...leftovers, ...cvr];
}

/** What is left of the sample company, and must go before the site is published. */
export function launchBlockers({ sources }: Reading): Fault[] {
  return [...sources.values()].flatMap(blockersIn);
}

/** Response times that the emergency page and the FAQ state differently. */
export function launchWarnings({ contents: [content], sources }: Reading): Fault[] {
  const { hotline, faq } = content.site.responseTimes;
  const site = sources.get('site');
  const claims = [
    ['remote', hotline?.initial, faq?.remote],
    ['onSite', hotline?.onSite, faq?.onSite],
  ] as const;
  return claims.flatMap(([field, promised, stated]) => {
    if (!site || !promised || !stated || duration(promised) === duration(stated)) return [];
    const message = `The FAQ says "${stated}", but the emergency page promises "${promised}". Make them agree, unless you mean both.`;
    return faultAt(site, ['responseTimes', 'faq', field], message);
  });
}
