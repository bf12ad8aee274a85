import type { Fault, Path } from './faults.ts';
import { sampleMarks } from './samples.ts';
import { faultAt, textsIn, type Source } from '../read/source.ts';

interface Kind {
  one: string;
  several: string;
  advice: string;
}

/** Something of the sample company. `isMarked` where it stands in an entry with `sample: true`. */
export interface Leftover extends Fault {
  kind: Kind;
  isMarked: boolean;
}

const SAMPLE: Kind = {
  one: 'A sample entry',
  several: 'sample entries',
  advice: 'Rewrite and remove "sample: true", or delete.',
};

const PATTERNS: (Kind & { pattern: RegExp; field?: string })[] = [
  {
    pattern: /[\p{L}\d]\.example(?![\w-]|\.\w)|[@/.]example\.(com|net|org)\b/iu,
    one: 'An example address',
    several: 'example addresses',
    advice: 'Write your own.',
  },
  {
    pattern: /\+45([ -]?0){7}/,
    one: 'A placeholder phone number',
    several: 'placeholder phone numbers',
    advice: 'Write your own.',
  },
  {
    field: 'cvr',
    pattern: /^\D*0[0\s]*$/,
    one: 'A placeholder CVR number',
    several: 'placeholder CVR numbers',
    advice: 'Write your own.',
  },
  {
    field: 'street',
    pattern: /^Eksempelvej\b/,
    one: "The sample's street",
    several: 'streets of the sample',
    advice: 'Write your own.',
  },
  {
    pattern: /(^|[/\\])portrait-(0[1-9]|1[0-7])\.svg$/,
    one: 'A sample portrait',
    several: 'sample portraits',
    advice: 'Use a photo, or remove the line.',
  },
  {
    pattern:
      /^https:\/\/(\w+\.)?(linkedin|x|twitter|facebook|instagram|youtube|github)\.com\/*((in|company|feed|home|login)\/*)?([?#].*)?$/i,
    one: 'A link to nobody',
    several: 'links to nobody',
    advice: 'Link to a profile, or remove the line.',
  },
];

export const kindsIn = (path: Path, text: string): Kind[] =>
  PATTERNS.filter(({ field, pattern }) => (!field || field === path.at(-1)) && pattern.test(text));

export function leftoversIn(source: Source): Leftover[] {
  const marks = sampleMarks(source);
  const leftover = (path: Path, kind: Kind): Leftover => ({
    ...faultAt(source, path, `${kind.one}. ${kind.advice}`),
    kind,
    isMarked: marks.some((mark) => mark.slice(0, -1).every((step, at) => step === path[at])),
  });
  return [
    ...marks.map((path) => leftover(path, SAMPLE)),
    ...textsIn(source.data).flatMap(([path, text]) =>
      kindsIn(path, text).map((kind) => leftover(path, kind)),
    ),
  ];
}
