import { defineProblem, findingAt, type Finding, type Problem } from '../findings.ts';
import { listSampleMarks } from '../validate/sample-marks.ts';
import type { TextValue } from '../validate/texts.ts';
import { startsWith } from '../values.ts';
import { forEachEntry } from './rule.ts';

/** `remedy` is what to do, unless the owner removes the value. */
type Leftover = { name: string; remedy?: string };

const leftover = defineProblem<Leftover>(
  'leftover',
  ({ name, remedy }) => `${name}. ${remedy ? `${remedy}, or remove the line.` : 'Write your own.'}`,
  ({ name, remedy }) => `${name}. ${remedy ? `${remedy}, or empty the field.` : 'Write your own.'}`,
);

const sampleEntry = defineProblem(
  'sample-entry',
  'A sample entry. Rewrite and remove "sample: true", or delete.',
  'This belongs to the fictional sample company. Rewrite it and choose No here, or delete it.',
);

/** `inProse` replaces the pattern in Markdown's running text, where a writer gives examples. */
const PATTERNS: (Leftover & { pattern: RegExp; inProse?: RegExp; field?: string })[] = [
  {
    pattern: /\bTODO:/,
    name: 'A text marked "TODO:"',
  },
  {
    pattern: /[\p{L}\d]\.example(?![\w-]|\.\w)|[@/.]example\.(com|net|org)\b/iu,
    name: 'An example address',
    inProse: /\bfyrkat\.example\b/i,
  },
  {
    pattern: /\+45([ -]?0){7}/,
    name: 'A placeholder phone number',
  },
  {
    pattern: /\bFyrkat\b(?!\.example)/i,
    name: "The sample's name",
  },
  {
    field: 'cvr',
    pattern: /^\D*0[0\s]*$/,
    name: 'A placeholder CVR number',
  },
  {
    field: 'street',
    pattern: /^Eksempelvej\b/,
    name: "The sample's street",
  },
  {
    pattern: /(^|[/\\])portrait-(0[1-9]|1[0-7])\.svg$/,
    name: 'A sample portrait',
    remedy: 'Use a photo',
  },
  {
    pattern:
      /^https:\/\/(\w+\.)?(linkedin|x|twitter|facebook|instagram|youtube|github)\.com\/*((in|company|feed|home|login)\/*)?([?#].*)?$/i,
    name: 'A link to nobody',
    remedy: 'Link to a profile',
  },
];

export const findLeftovers = ({ path, text, line, refersTo }: TextValue): Leftover[] =>
  PATTERNS.filter(
    ({ field, pattern, inProse = pattern }) =>
      (!field || field === path.at(-1)) && (line && !refersTo ? inProse : pattern).test(text),
  );

/** Finds what remains of the sample company. Under `sample: true`, only the launch check reports it. */
export const leftovers = forEachEntry((entry) => {
  const marks = listSampleMarks(entry).filter(
    (mark) => !entry.omitted.some((path) => startsWith(mark, path)),
  );
  function report(place: Pick<TextValue, 'path' | 'line'>, problem: Problem): Finding {
    const isMarked = marks.some((mark) => startsWith(place.path, mark.slice(0, -1)));
    return findingAt(entry, place, problem, isMarked ? 'sample' : 'blocker');
  }
  return [
    ...marks.map((path) => report({ path }, sampleEntry())),
    ...entry.texts.flatMap((field) =>
      findLeftovers(field).map(({ name, remedy }) => report(field, leftover({ name, remedy }))),
    ),
  ];
});
