import { findingAt, type Finding } from '../findings.ts';
import type { Input } from '../input.ts';
import { readBuiltIn } from '../load/read-file.ts';
import type { Source } from '../load/source.ts';
import { listStrings, setValues } from '../values.ts';

export type Corrections = { was: string; now: string }[];

/** The untrue sentences that a folder in this language may have from an earlier sample. */
export const correctionsIn = (input: Input, code: string): Corrections =>
  (readBuiltIn(input, `migrate/${code}/corrections`) ?? []) as Corrections;

export const corrected = (data: object, corrections: Corrections): object =>
  setValues(
    data,
    listStrings(data).map(([at, text]) => ({
      at,
      value: corrections.reduce((words, { was, now }) => words.replace(was, now), text),
    })),
  );

/** The site speaks in the firm's name, so the launch check has the firm read each correction. */
export const correctionFindings = (source: Source, corrections: Corrections): Finding[] =>
  listStrings(source.data).flatMap(([path, text]) =>
    corrections
      .filter(({ was }) => text.includes(was))
      .map(({ was, now }) => {
        const message = `"${was}" is untrue, so the site shows "${now}" Write that here, or your own words.`;
        return findingAt(source, { path }, message, 'sample');
      }),
  );
