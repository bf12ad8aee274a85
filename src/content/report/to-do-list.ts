import type { Finding } from '../findings.ts';
import { groupBy } from '../values.ts';
import { compareByPlace } from './format.ts';
import { groupPromises } from './promise-groups.ts';

const LINES_SHOWN = 5;

function formatLines(findings: Finding[]): string {
  const lines = findings.slice(0, LINES_SHOWN).map(({ line }) => line);
  const more = findings.length > LINES_SHOWN ? ' …' : '';
  return `${findings.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}${more}`;
}

const isSettings = ({ file }: Finding): number => Number(/site\.ya?ml$/.test(file));

/** One line for each kind of thing in a file. Files with the same single thing to do share it. */
function formatTasks(findings: Finding[]): string {
  const inOrder = findings.toSorted(
    (a, b) => isSettings(b) - isSettings(a) || compareByPlace(a, b),
  );
  const files = groupBy(inOrder, ({ file }) => file);
  const byMessage = (some: Finding[]) => groupBy(some, ({ message }) => message);
  const several = files
    .filter((file) => file.length > 1)
    .map((file) => [
      file[0].file,
      ...byMessage(file).map((group) => `  - ${group[0].message} (${formatLines(group)})`),
    ]);
  const single = byMessage(files.filter((file) => file.length === 1).flat()).map((group) => [
    ...group.map(({ file, line }) => (line ? `${file}:${line}` : file)),
    `  - ${group[0].message}`,
  ]);
  return [...several, ...single].map((lines) => lines.join('\n')).join('\n\n');
}

const PROMISES = `These sentences of the sample speak in your name. Rewrite or delete each one that is not true of you.
To confirm one, tick it under "Promises" in the editor, or copy it with its quotes into confirmed.yaml beside site.yaml:

confirmed:
  - "The sentence."`;

function formatPromise({ file, line, promise, values: { statement, service } }: Finding): string {
  const note = service ? `"${service}" is deleted` : statement !== promise && statement;
  return `${file}:${line}  ${JSON.stringify(promise)}${note ? `  # ${note}` : ''}`;
}

function formatPromises(findings: Finding[]): string {
  const pages = groupPromises(findings).map(({ title, address, promises }) =>
    [`${title} (${address})`, ...promises.flat().map(formatPromise)].join('\n'),
  );
  return pages.length > 0 ? [PROMISES, ...pages].join('\n\n') : '';
}

export const formatToDoList = (findings: Finding[]): string =>
  [formatTasks(findings.filter(({ promise }) => !promise)), formatPromises(findings)]
    .filter(Boolean)
    .join('\n\n');
