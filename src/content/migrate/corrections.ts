import { defineProblem, findingAt } from '../findings.ts';
import type { Input } from '../input.ts';
import { readBuiltIn } from '../load/read-file.ts';
import type { SourceFile } from '../load/source.ts';
import { listStrings, setValues } from '../values.ts';

type Correction = { was: string; now: string };

const untrueSentence = defineProblem<Correction>(
  'untrue-sentence',
  ({ was, now }) =>
    `"${was}" is untrue, so the site shows "${now}" Write that here, or your own words.`,
);

/**
 * Replaces the untrue sentences that a file may have from an earlier sample. The site speaks in the
 * firm's name, so the launch check has the firm read each correction.
 */
export function correctSample(source: SourceFile, input: Input): SourceFile {
  const corrections = (readBuiltIn(input, `migrate/${source.code}/corrections`) ??
    []) as Correction[];
  const untrue = listStrings(source.data).flatMap(([at, text]) => {
    const found = corrections.filter(({ was }) => text.includes(was));
    const value = found.reduce((words, { was, now }) => words.replace(was, now), text);
    return found.length > 0 ? { at, value, found } : [];
  });
  const findings = untrue.flatMap(({ at: path, found }) =>
    found.map((correction) => findingAt(source, { path }, untrueSentence(correction), 'sample')),
  );
  return {
    ...source,
    data: setValues(source.data, untrue),
    findings: [...source.findings, ...findings],
  };
}
