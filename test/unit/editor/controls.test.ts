import { expect, test } from 'vitest';
import * as z from 'zod';
import { buildCmsConfig } from '../../../src/editor/config';
import { buildControl, listSubfields } from '../../../src/editor/controls';
import { listDocuments } from '../../../src/editor/documents';
import { toDraft } from '../../../src/editor/draft';
import { fromFile } from '../../../src/editor/file-format';
import { withoutYaml } from '../../../src/editor/messages';
import { serviceFile } from '../../../src/schemas/content/catalogue';
import { date } from '../../../src/schemas/content/date';
import { flag, image, memberName, text } from '../../../src/schemas/content/fields';
import { FIXTURE } from '../../support/sites';
import { contentWith } from '../../support/read-fixture';

const languages = { shown: ['en', 'da'], all: ['en', 'da'] };
const documents = listDocuments({ languages, isMigrated: false });
const named = (list, name) => list.find((each) => each.name === name);

test('a field added to a schema appears with a label and a fitting control, and is saved', () => {
  const schema = serviceFile.extend({
    leadTime: text.meta({ hint: 'In weeks.' }),
    isNew: flag.optional(),
    retires: date.optional().meta({ title: 'Last day' }),
    reviews: z.array(z.strictObject({ by: memberName, photo: image })).default([]),
  });
  const control = buildControl(schema, { name: 'services', languages: ['en'] });
  expect(listSubfields(control).slice(-4)).toMatchObject([
    { label: 'Lead time', widget: 'text', required: true, hint: 'In weeks.' },
    { label: 'Is new', widget: 'select', required: false },
    { label: 'Last day', widget: 'day' },
    { widget: 'list', fields: [{ widget: 'pick', among: 'member' }, { widget: 'image' }] },
  ]);
  const stored = { title: 'A' };
  expect(control.store({ ...control.show(stored), leadTime: '2' }, stored)).toEqual({
    title: 'A',
    leadTime: '2',
  });
});

test('words with a default are optional, and stand apart from the menus', () => {
  const { fields } = named(listSubfields(named(documents, 'ui').control), 'navigation');
  expect(named(fields, 'aboutLinks')).toBeDefined();
  expect(fields.at(-1)).toMatchObject({ label: 'Standard wording', collapsed: true });
  expect(named(fields.at(-1).fields, 'search')).toMatchObject({
    required: false,
    hint: 'If empty: “Search”',
  });
});

test('a fact follows the first language, unless the two differed', () => {
  const services = named(documents, 'services');
  const en = { ...fromFile(services, 'title: A\nicon: bug\norder: 1'), icon: 'key', order: '3' };
  const da = fromFile(services, 'title: B\nicon: bug\norder: 2');
  const draft = toDraft(services, { data: en, i18n: { da: { data: da } } }, 'en', 'en');
  expect(draft.da).toMatchObject({ title: 'B', icon: 'key', order: '2' });
});

test('GitHub is reached with a token, and through no other service', () => {
  const repository = { host: 'github', repository: 'firm/site' };
  expect(buildCmsConfig({ languages, repository }, documents, '').backend).toEqual({
    name: 'github',
    repo: 'firm/site',
    api_root: 'https://api.github.com',
    auth_methods: ['token'],
    skip_ci: false,
  });
});

test('the messages of the content check do not speak of files or YAML', async () => {
  const site = contentWith({}, FIXTURE);
  site.edit('en/services/mdr.yaml', (service) => {
    Object.assign(service, { category: 'zzz', contact: 'Zzz', cta: undefined, zzz: 'z' });
  });
  site.edit('en/pages/home.yaml', (home) => void (home.tests.services = ['zzzzzzzz']));
  site.edit('site.yaml', (settings) => void (settings.logo = 'zzzzzzzz.png'));
  site.remove('da/pages/contact.yaml');
  const errors = (await site.findings()).filter(({ severity }) => severity === 'error');
  expect(errors.length).toBeGreaterThan(6);
  for (const { message } of errors)
    expect(withoutYaml(message)).not.toMatch(/yaml|\bfile\b|\bline\b|indent|\w:"/i);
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
