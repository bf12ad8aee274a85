import { isPlainObject, listStrings, type Path } from '../../content/values.ts';
import { isSame, toFields, toList } from '../values.ts';
import { countShared, interleave, matchItems } from './match-items.ts';

/** A value that both sides changed, each in its own way. A removed value is undefined. */
export interface Conflict {
  /** With the list indexes of `mine`. */
  path: Path;
  mine: unknown;
  theirs: unknown;
}

type Report = (conflict: Conflict) => void;

/** An index into the base list, or a name for an item that one side added. */
type Id = number | string;

/** One side's items by id, in its order. */
function identify(base: unknown[], side: unknown[]): Map<Id, unknown> {
  const matches = matchItems(base, side);
  const items = new Map<Id, unknown>();
  side.forEach((item, index) => {
    // An item that both sides added gets the same name, and so is added once.
    let id: Id = matches[index] ?? JSON.stringify(item);
    while (items.has(id)) id = `${id}+`;
    items.set(id, item);
  });
  return items;
}

/** Mostly other values: this may be another item, which must not get the old one's new fields. */
const isReplaced = (base: unknown, item: unknown): boolean =>
  isPlainObject(base) &&
  isPlainObject(item) &&
  countShared(base, item) < listStrings(base).length / 2;

function mergeLists(base: unknown[], sides: unknown[][], path: Path, report: Report): unknown[] {
  const [mine = new Map(), theirs = new Map()] = sides.map((side) => identify(base, side));
  const [myIds, theirIds] = [[...mine.keys()], [...theirs.keys()]] as [Id[], Id[]];
  const listKept = (ids: Id[]) => ids.filter((id) => typeof id === 'number');
  const isReordered = (ids: Id[]) => listKept(ids).some((id, at, all) => id < (all[at - 1] ?? 0));
  const listCommon = (ids: Id[]) => listKept(ids).filter((id) => mine.has(id) && theirs.has(id));
  if (
    isReordered(myIds) &&
    isReordered(theirIds) &&
    !isSame(listCommon(myIds), listCommon(theirIds))
  )
    report({ path, mine: sides[0], theirs: sides[1] });

  const order = isReordered(myIds) ? interleave(myIds, theirIds) : interleave(theirIds, myIds);
  return order
    .map((id) => {
      const was = typeof id === 'number' ? base[id] : undefined;
      const at = mine.has(id) ? [...path, myIds.indexOf(id)] : path;
      const isWhole = isReplaced(was, mine.get(id)) || isReplaced(was, theirs.get(id));
      return mergeValues([was, mine.get(id), theirs.get(id)], at, report, isWhole);
    })
    .filter((item) => item !== undefined);
}

function mergeValues(versions: unknown[], path: Path, report: Report, isWhole = false): unknown {
  const [base, mine, theirs] = versions;
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists(toList(base), [mine, theirs], path, report);
  if (isPlainObject(mine) && isPlainObject(theirs) && !isWhole) {
    const fields = Object.keys({ ...mine, ...theirs }).map((name) => {
      const values = versions.map((version) => toFields(version)[name]);
      return [name, mergeValues(values, [...path, name], report)];
    });
    return Object.fromEntries(fields);
  }
  report({ path, mine, theirs });
  return mine;
}

/** A three-way merge, field by field and item by item. In a conflict, `value` has mine. */
export function merge(base: unknown, mine: unknown, theirs: unknown) {
  const conflicts: Conflict[] = [];
  const value = mergeValues([base, mine, theirs], [], (conflict) => conflicts.push(conflict));
  return { value, conflicts };
}
