import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { buildEditorPolicy } from '../../../build/editor/write-editor';
import { bindField } from '../../../src/editor/fields/bind-field';
import { locateField } from '../../../src/editor/fields/field-config';
import { buildCmsConfig } from '../../../src/editor/sveltia/config';
import { serviceFile } from '../../../src/schemas/content/catalogue';
import { date } from '../../../src/schemas/content/date';
import { flag, image, memberName, text } from '../../../src/schemas/content/fields';
import { siteFile } from '../../../src/schemas/content/site';
import { markdownFile } from '../../support/content-fixture';
import { findFile, LANGUAGES, TYPES } from '../../support/editor-types';
import { contentWith, smallSiteWith } from '../../support/read-fixture';
import { FIXTURE } from '../../support/sites';

const named = (list, name) => list.find((each) => each.name === name);

test('a field added to a schema appears with a label and a fitting widget, and is saved', () => {
  const schema = serviceFile.extend({
    leadTime: text.meta({ hint: 'In weeks.' }),
    isNew: flag.optional(),
    retires: date.optional().meta({ title: 'Last day' }),
    reviews: z.array(z.strictObject({ by: memberName, photo: image })).default([]),
  });
  const { config, toForm, toFile } = bindField(schema, { name: 'services', languages: ['en'] });
  expect(config.fields.slice(-4)).toMatchObject([
    { label: 'Lead time', widget: 'text', required: true, hint: 'In weeks.', i18n: true },
    { label: 'Is new', widget: 'select', required: false, i18n: 'duplicate' },
    { label: 'Last day', widget: 'day', i18n: 'duplicate' },
    { widget: 'list', i18n: 'duplicate', fields: [{ among: 'member' }, { widget: 'image' }] },
  ]);
  expect(toFile({ ...toForm({ title: 'A' }), leadTime: '2' })).toEqual({
    title: 'A',
    leadTime: '2',
  });
});

test.each([
  ['en/pages/home.yaml', 'hero.headline', true],
  ['en/pages/home.yaml', 'hero.actions.href', 'duplicate'],
  ['en/pages/home.yaml', 'meta.keywords', true],
  ['en/pages/team.yaml', 'members.name', 'duplicate'],
  ['en/questions.yaml', 'items.id', 'duplicate'],
  ['en/questions.yaml', 'items.options', 'duplicate'],
  ['en/insights/a.md', 'draft', true],
])('in %s, whether %s is entered for each language is %s', (file, path, i18n) => {
  const { config } = findFile(file).type.binding;
  expect(path.split('.').reduce((it, name) => named(it.fields, name), config).i18n).toBe(i18n);
});

test('words with a default are optional, stand apart from the menus, and are found there', () => {
  const { config } = findFile('en/ui.yaml').type.binding;
  const { fields } = named(config.fields, 'navigation');
  expect(named(fields, 'aboutLinks')).toBeDefined();
  expect(named(fields.at(-1).fields, 'search')).toMatchObject({
    required: false,
    hint: 'If empty: “Search”',
  });
  const keys = locateField(config, ['navigation', 'search']).map(({ key }) => key);
  expect(keys).toEqual(['navigation', fields.at(-1).name, 'search']);
});

test('GitHub is reached with a token, every save is published, and avatars load', () => {
  const repository = { host: 'github', repository: 'firm/site' };
  expect(buildCmsConfig({ languages: LANGUAGES, repository }, TYPES, '').backend).toEqual({
    name: 'github',
    repo: 'firm/site',
    api_root: 'https://api.github.com',
    auth_methods: ['token'],
  });
  const directives = buildEditorPolicy(repository).split('; ');
  expect(directives.filter((it) => it.includes('https://avatars.githubusercontent.com'))).toEqual([
    expect.stringMatching(/^img-src /),
  ]);
});

test.each([
  [{ host: 'gitea', repository: 'a/b' }, /editor|url/i],
  [{ host: 'gitea', repository: 'a/b', url: 'http://git.firm.test' }, /https:/],
  [{ host: 'github', repository: 'https://github.com/a/b' }, /owner and name/],
])('the setting %j is refused', async (editor, message) => {
  const site = contentWith({}, FIXTURE);
  site.edit('site.yaml', (settings) => void (settings.editor = editor));
  expect((await site.faults()).join()).toMatch(message);
});

test('a page may be named admin only while the editor is not published', async () => {
  const page = '---\ntitle: A\ndescription: B\n---\nC';
  const site = contentWith({ 'en/pages/admin.md': page }, FIXTURE);
  expect(await site.faults()).toEqual([]);
  site.edit('site.yaml', (it) => void (it.editor = { host: 'github', repository: 'a/b' }));
  expect((await site.faults()).join()).toMatch(/\/admin is taken/);
});

test.each([
  ['https://firm.test', false],
  ['https://www.firm.test/', false],
  ['https://firm.test/matomo', true],
  ['https://counts.firm.test', true],
])("whether a counter at %s is accepted on firm.test's site is %s", (url, isAccepted) => {
  const site = parse(readFileSync(`${FIXTURE}/site.yaml`, 'utf8'), { schema: 'failsafe' });
  const analytics = { provider: 'matomo', url, siteId: '1', keptFor: '12 months' };
  const { error } = siteFile.safeParse({ ...site, url: 'https://firm.test', analytics });
  expect(error?.issues.map(({ path }) => path)).toEqual(
    isAccepted ? undefined : [['analytics', 'url']],
  );
});

test("a picture's address in Assets shows that picture", async () => {
  const site = smallSiteWith({
    'images/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'en/pages/a.md': markdownFile('A', {}, '![A dot](https://firm.test/images/dot.svg)'),
  });
  site.edit('site.yaml', (settings) => void (settings.url = 'https://firm.test'));
  expect((await site.loadSite()).usages.get('images/dot.svg')).toHaveLength(1);
});
