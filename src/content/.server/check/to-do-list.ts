import type { Fault } from './faults.ts';
import type { Leftover } from './leftovers.ts';

type Blocker = Fault | Leftover;
type Group = [Blocker, ...Blocker[]];

const LINES_SHOWN = 5;

function groupBy(blockers: Blocker[], key: 'file' | 'message'): Group[] {
  const groups = new Map<string, Group>();
  for (const blocker of blockers) {
    const group = groups.get(blocker[key]);
    if (group) group.push(blocker);
    else groups.set(blocker[key], [blocker]);
  }
  return [...groups.values()];
}

function task([first, ...others]: Group): string {
  return others.length > 0 && 'kind' in first
    ? `${others.length + 1} ${first.kind.several}. ${first.kind.advice}`
    : first.message;
}

function linesOf(group: Group): string {
  const lines = group.slice(0, LINES_SHOWN).map(({ line }) => line);
  const more = group.length > LINES_SHOWN ? ' …' : '';
  return `${group.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}${more}`;
}

/** One line for each kind of thing in a file. Files with the same single thing to do share it. */
export function toDoList(blockers: Blocker[]): string {
  const inOrder = blockers.toSorted(
    (a, b) =>
      Number(/site\.ya?ml$/.test(b.file)) - Number(/site\.ya?ml$/.test(a.file)) ||
      a.file.localeCompare(b.file, 'en') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
  const files = groupBy(inOrder, 'file');
  const several = files
    .filter((file) => file.length > 1)
    .map((file) => [
      file[0].file,
      ...groupBy(file, 'message').map((group) => `  - ${task(group)} (${linesOf(group)})`),
    ]);
  const single = groupBy(files.filter((file) => file.length === 1).flat(), 'message').map(
    (group) => [...group.map(({ file, line }) => `${file}:${line}`), `  - ${task(group)}`],
  );
  return [...several, ...single].map((lines) => lines.join('\n')).join('\n\n');
}
