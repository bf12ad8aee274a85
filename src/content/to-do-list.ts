import { byPlace, type Finding } from './findings.ts';

type Group = [Finding, ...Finding[]];

const LINES_SHOWN = 5;

function groupBy(findings: Finding[], key: 'file' | 'message'): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const group = groups.get(finding[key]);
    if (group) group.push(finding);
    else groups.set(finding[key], [finding]);
  }
  return [...groups.values()];
}

const task = ([first, ...others]: Group): string =>
  others.length > 0 && first.plural ? `${others.length + 1} ${first.plural}` : first.message;

function formatLines(group: Group): string {
  const lines = group.slice(0, LINES_SHOWN).map(({ line }) => line);
  const more = group.length > LINES_SHOWN ? ' …' : '';
  return `${group.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}${more}`;
}

const isSettings = ({ file }: Finding): number => Number(/site\.ya?ml$/.test(file));

/** One line for each kind of thing in a file. Files with the same single thing to do share it. */
function tasks(findings: Finding[]): string {
  const inOrder = findings.toSorted((a, b) => isSettings(b) - isSettings(a) || byPlace(a, b));
  const files = groupBy(inOrder, 'file');
  const several = files
    .filter((file) => file.length > 1)
    .map((file) => [
      file[0].file,
      ...groupBy(file, 'message').map((group) => `  - ${task(group)} (${formatLines(group)})`),
    ]);
  const single = groupBy(files.filter((file) => file.length === 1).flat(), 'message').map(
    (group) => [
      ...group.map(({ file, line }) => (line ? `${file}:${line}` : file)),
      `  - ${task(group)}`,
    ],
  );
  return [...several, ...single].map((lines) => lines.join('\n')).join('\n\n');
}

const PROMISES = `These sentences of the sample speak in your name. Rewrite or delete each one that is not true of you.
To confirm one, tick it under "Promises" in the editor, or copy it with its quotes into confirmed.yaml beside site.yaml:

confirmed:
  - "The sentence."`;

/** The files stand in the order of their first promise. */
function promiseList(findings: Finding[]): string {
  const files = groupBy(findings, 'file').map((file) =>
    file
      .toSorted(byPlace)
      .map(
        ({ file, line, promise, service }) =>
          `${file}:${line}  ${JSON.stringify(promise)}${service ? `  # "${service}" is deleted` : ''}`,
      )
      .join('\n'),
  );
  return files.length > 0 ? [PROMISES, ...files].join('\n\n') : '';
}

export const toDoList = (findings: Finding[]): string =>
  [
    tasks(findings.filter(({ promise }) => !promise)),
    promiseList(findings.filter(({ promise }) => promise)),
  ]
    .filter(Boolean)
    .join('\n\n');
