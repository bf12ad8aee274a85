import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listStrings, setValues } from '../../../src/content/values';
import { merge } from '../../../src/editor/files/merge';

const person = (name) => ({ name, role: `${name}'s role`, bio: `${name}'s story` });
const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map(person);

test.each([
  ['two items are edited', ['a', 'b'], ['A', 'b'], ['a', 'B'], ['A', 'B']],
  ['both add the same', ['a'], ['a', 'b'], ['a', 'b', 'c'], ['a', 'b', 'c']],
  [
    'one moves what the other edits',
    [ann, bo],
    [bo, ann],
    [{ ...ann, role: 'X' }, bo],
    [bo, { ...ann, role: 'X' }],
  ],
  ['one removes above an edit', [ann, bo], [bo], [ann, { ...bo, bio: 'X' }], [{ ...bo, bio: 'X' }]],
  [
    'the file has a field that the form lacks',
    { a: '1' },
    { a: '2' },
    { a: '1', z: '9' },
    { a: '2', z: '9' },
  ],
])('both changes stay when %s', (_, base, mine, theirs, value) => {
  expect(merge(base, mine, theirs)).toEqual({ value, conflicts: [] });
});

test.each([
  ['edit one field', { a: '1' }, { a: '2' }, { a: '3' }, ['a']],
  ['edit and remove one item', [ann, bo], [ann, { ...bo, bio: 'X' }], [ann], [1]],
  ['replace and edit one item', [ann], [cy], [{ ...ann, image: 'ann.png' }], [0]],
  ['reorder one list', [ann, bo, cy], [bo, ann, cy], [ann, cy, bo], []],
])('it is a conflict, in which mine is kept, when the two %s', (_, base, mine, theirs, path) => {
  expect(merge(base, mine, theirs)).toMatchObject({ value: mine, conflicts: [{ path }] });
});

test('without a conflict, every new value stays and every replaced one goes', () => {
  const base = { title: 'Title', people: [ann, bo, cy], points: ['one', 'two', 'three'] };
  const edit = fc.tuple(fc.constantFrom('type', 'add', 'remove', 'move'), fc.boolean(), fc.nat(20));
  function apply(edits, side) {
    let data = structuredClone(base);
    for (const [step, [action, isPerson, at]] of edits.entries()) {
      const [list, value] = [isPerson ? data.people : data.points, `${side} ${step}`];
      if (action === 'add') list.splice(at % 4, 0, isPerson ? person(value) : value);
      if (action === 'remove') list.splice(at % 3, 1);
      if (action === 'move') list.push(...list.splice(at % 3, 1));
      const texts = listStrings(data);
      if (action === 'type') data = setValues(data, [{ at: texts[at % texts.length][0], value }]);
    }
    return data;
  }
  const listTexts = (data) => listStrings(data).map(([, text]) => text);
  const edits = fc.array(edit, { maxLength: 3 });
  fc.assert(
    fc.property(edits, edits, (myEdits, theirEdits) => {
      const sides = [apply(myEdits, 'mine'), apply(theirEdits, 'theirs')];
      const { value, conflicts } = merge(base, ...sides);
      fc.pre(conflicts.length === 0);
      const [old, mine, theirs] = [base, ...sides].map(listTexts);
      const kept = old.filter((text) => mine.includes(text) && theirs.includes(text));
      const added = [...mine, ...theirs].filter((text) => !old.includes(text));
      expect(listTexts(value).sort()).toEqual([...kept, ...added].sort());
    }),
    { seed: 1, numRuns: 500 },
  );
});
