import type { SourceFile } from '../load/source.ts';
import { isPlainObject, type Path } from '../values.ts';

/** The fixed groups of formats 1 to 3, with the size that each had. */
const SIZES = { leadership: 'large', managers: 'medium', experts: 'small' };

const listOldGroups = (team: Record<string, unknown>) =>
  Object.entries(SIZES).flatMap(([name, size]) => {
    const group = team[name];
    return isPlainObject(group) ? { name, group: { ...group, size } } : [];
  });

/** The team with its fixed groups as a list. One that has none is returned as it is. */
export function upgradeTeamData(team: unknown): unknown {
  if (!isPlainObject(team) || !Object.keys(SIZES).some((name) => name in team)) return team;
  const old = listOldGroups(team);
  const others = Object.entries(team).filter(([name]) => !old.some((each) => each.name === name));
  const groups = [...old.map(({ group }) => group), ...[team.groups ?? []].flat()];
  return { ...Object.fromEntries(others), groups };
}

export function upgradeTeam(source: SourceFile): SourceFile {
  const old = isPlainObject(source.data) ? listOldGroups(source.data) : [];
  function getLine(path: Path): number {
    const [first, index, ...rest] = path;
    const name = first === 'groups' && old[Number(index)]?.name;
    return source.getLine(name ? [name, ...rest] : path);
  }
  return { ...source, data: upgradeTeamData(source.data), getLine };
}
