import { expect } from 'vitest';
import { listStartingWords } from '../../../build/editor/starting-words';
import { load } from '../../../src/content/load/load';
import { listContentTypes } from '../../../src/editor/fields/content-types';
import { applyEdits, openEntry } from '../../../src/editor/files/entry-forms';
import { LANGUAGES } from '../../support/editor-types';
import { cachedInput, contentWith } from '../../support/read-fixture';
import { sampleTest } from '../../support/sample';

function editorFor({ dir }, name) {
  const startingWords = listStartingWords(load(cachedInput(dir)));
  const type = listContentTypes({ languages: LANGUAGES, startingWords }).find(
    (each) => each.name === name,
  );
  const findField = (field) => type.binding.config.fields.find((each) => each.name === field);
  return { type, findField };
}

sampleTest('a page that the site lacks can be saved as it opens, in each language', async () => {
  const site = contentWith();
  for (const code of LANGUAGES.all) site.remove(`${code}/pages/nis2.yaml`);
  const { type, findField } = editorFor(site, 'pages-nis2');
  expect(findField('guidance')).toMatchObject({
    required: false,
    hint: expect.stringContaining('If empty: “This is guidance'),
  });

  for (const code of LANGUAGES.all)
    site.write(
      `${code}/pages/nis2.yaml`,
      applyEdits(type, code, { ...type.binding.toForm(undefined), uncovered: code }),
    );
  const { contents } = await site.loadSite();
  expect(contents.map(({ pages }) => [pages.nis2.uncovered, pages.nis2.measures.b.title])).toEqual([
    ['en', 'Incident handling'],
    ['da', expect.stringMatching(/hændelse/i)],
  ]);
});

sampleTest('a new closing section gets a button, and one that was saved without keeps none', () => {
  const { type } = editorFor(contentWith(), 'documents');
  const open = (fields) =>
    openEntry(type, 'a', { en: `---\ntitle: A\ndescription: B\n${fields}---` }).en;
  const closing = { title: 'Mine', lead: '', actions: [] };

  expect(applyEdits(type, 'en', { ...open(''), closing }).closing).toMatchObject({
    title: 'Mine',
    actions: expect.arrayContaining([{ label: expect.any(String), href: '/contact' }]),
  });
  expect(
    applyEdits(type, 'en', open('closing: { title: Mine, lead: Words }\n')).closing.actions,
  ).toBeUndefined();
});
