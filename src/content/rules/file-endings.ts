import { defineProblem, findingIn } from '../findings.ts';
import { forEachEntry } from './rule.ts';

const hiddenFromEditor = defineProblem<{ ending: string }>(
  'hidden-from-editor',
  ({ ending }) => `The editor cannot open this file. Rename it, so that it ends in ${ending}`,
);

/** The build also reads `.yml`, `.markdown` and capitals, but the editor knows one ending for each. */
export const fileEndings = forEachEntry(({ file, kind, parsed }) => {
  const ending = kind?.format === 'markdown' ? '.md' : '.yaml';
  return parsed && !file.endsWith(ending)
    ? [findingIn(file, hiddenFromEditor({ ending }), 'warning')]
    : [];
});
