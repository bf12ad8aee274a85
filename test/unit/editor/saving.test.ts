import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseYaml } from '../../../src/content/load/yaml';
import { openEntry } from '../../../src/editor/files/entry-forms';
import { prepareSave } from '../../../src/editor/saving/prepare-save';
import { findFile } from '../../support/editor-types';

const toTexts = (files) =>
  Object.fromEntries(Object.entries(files).map(([code, data]) => [code, stringify(data).trim()]));

/** Opens an entry's `files`, lets `edit` change its forms, and saves them onto the files `now`. */
function save(name, files, edit, { now = files, ...request } = {}) {
  const { type, slug } = findFile(`en/${name}`);
  const forms = openEntry(type, slug, toTexts(files));
  edit(forms);
  const saved = Object.entries(toTexts(now)).map(([code, text]) => [
    `src/data/${code}/${name}`,
    { bytes: new TextEncoder().encode(text) },
  ]);
  const plan = prepareSave(
    { type, slug, isNew: false, forms, ...request },
    { files: new Map(saved) },
  );
  const after = Object.entries(plan.after).map(([code, text]) => [
    code,
    text && parseYaml('', text).data,
  ]);
  return { ...Object.fromEntries(after), conflicts: plan.conflicts };
}

const inAll = (change) => (forms) => Object.values(forms).forEach(change);
const member = (name, role) => ({ name, role });
const TEAM = {
  en: { members: [member('Ann', 'Chief'), member('Bo', 'Tester')] },
  da: {
    members: [member('Cy', 'Elev'), member('Ann', 'Chef')],
    additional: { count: '+2', label: 'Flere' },
  },
};

test('removing a person removes that person, wherever each language has them', () => {
  const removeAnn = (forms) => {
    const index = forms.en.members.findIndex(({ name }) => name === 'Ann');
    inAll((form) => form.members.splice(index, 1))(forms);
  };
  expect(save('pages/team.yaml', TEAM, removeAnn)).toEqual({
    en: { members: [member('Bo', 'Tester')] },
    da: { ...TEAM.da, members: [member('Cy', 'Elev')] },
    conflicts: [],
  });
});

test('what a language lacked is saved there once it is filled in', () => {
  const { en, da } = save('pages/team.yaml', TEAM, (forms) => {
    forms.da.members.find(({ name }) => name === 'Bo').role += 'Testleder';
  });
  expect(en).toEqual(TEAM.en);
  expect(da.members).toEqual([...TEAM.da.members, member('Bo', 'Testleder')]);
});

test("a team in an earlier format opens as today's groups, and keeps its people", () => {
  const leadership = { title: 'Leaders', description: 'Two.', members: TEAM.en.members };
  const { en } = save('pages/team.yaml', { en: { leadership } }, (forms) => {
    forms.en.groups[0].title = 'Partners';
  });
  expect(en).toEqual({ groups: [{ ...leadership, title: 'Partners', size: 'large' }] });
});

const SERVICE = { en: { title: 'A', draft: 'true' }, da: { title: 'B', draft: 'true' } };

test("a translation's Draft follows the first language's, unless it differed", () => {
  const publish = (forms) => void (forms.en.draft = 'false');
  expect(save('services/a.yaml', SERVICE, publish).da.draft).toBe('false');
  const held = { ...SERVICE, en: { title: 'A' } };
  expect(save('services/a.yaml', held, publish).da.draft).toBe('true');
});

test('a restored draft does not remove a translation that was added since', () => {
  const { conflicts } = save('services/a.yaml', { en: SERVICE.en }, () => {}, { now: SERVICE });
  expect(conflicts).toMatchObject([{ code: 'da', path: [] }]);
});

test('a new entry does not take the place of one that was just added', () => {
  expect(() => save('services/a.yaml', SERVICE, () => {}, { isNew: true })).toThrow(
    /another title/,
  );
});

test('a duplicate loses the address of its original, and keeps one that is typed', () => {
  const files = { en: { title: 'A', slug: 'one' }, da: { title: 'B', slug: 'en' } };
  const retype = (forms) => void (forms.da.slug = 'to');
  const { en, da } = save('services/a.yaml', files, retype, { isNew: true, slug: 'b' });
  expect([en, da]).toEqual([{ title: 'A' }, { title: 'B', slug: 'to' }]);
});

test('a renamed entry takes along what was saved at its old address', () => {
  const now = { ...SERVICE, da: { ...SERVICE.da, cta: 'Ny' } };
  expect(save('services/a.yaml', SERVICE, () => {}, { now, slug: 'b' }).da).toEqual(now.da);
});
