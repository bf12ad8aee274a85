import { relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readContent } from '../../../src/content/.server/read-content';
import { formatPath } from '../../../src/content/findings';
import {
  copyContent,
  markdownFile,
  REBRANDED_SITE,
  testService,
} from '../../support/content-fixture';
import { smallSiteWith } from '../../support/read-fixture';

function copy() {
  const fixture = copyContent();
  onTestFinished(fixture.dispose);
  return fixture;
}

async function faultsIn({ dir }) {
  const { findings } = await readContent(dir).catch((error) => error);
  return findings
    .map(({ file, path }) =>
      `${relative(dir, file)
        .replaceAll('\\', '/')
        .replace(/\.ya?ml$/, '')} ${formatPath(path)}`.trim(),
    )
    .sort();
}

test('a new service takes its place in the catalogue, with its placeholders filled', async () => {
  const fixture = copy();
  fixture.write('site.yaml', { ...REBRANDED_SITE, sample: true });
  fixture.edit('en/categories.yaml', (list) =>
    list.unshift({ id: 'test-first', name: 'First', description: 'First.' }),
  );
  fixture.write(
    'en/services/test-new.yml',
    testService({ category: 'test-first', cta: '{brand}: {phone}' }),
  );
  const {
    contents: [content],
  } = await readContent(fixture.dir);

  expect(content.services[0]).toMatchObject({
    id: 'test-new',
    icon: ['M5 12l14 0'],
    cta: `Nørre & Vold: ${REBRANDED_SITE.phones.primary}`,
  });
  expect(content.site.tagline).toBe('Security advice from Nørre & Vold.');
  expect(content.hasSamples).toBe(true);
});

test('every fault is reported at once', async () => {
  const fixture = copy();
  const section = { id: 'twice', title: 'Twice' };
  fixture.write(
    'en/services/test-a.yaml',
    testService({ icon: 'no-such-icon', category: 'no-such' }),
  );
  fixture.write('en/services/test-b.yaml', testService({ questions: ['no-such'] }));
  fixture.write('en/consent.yaml', `# ${'x'.repeat(1024 * 1024)}`);
  fixture.edit('site.yaml', (site) =>
    Object.assign(site, { logo: 'no-such.png', url: 'company.test' }),
  );
  fixture.edit('en/categories.yaml', (list) =>
    list.unshift(...[1, 2].map(() => ({ id: 'twice', name: 'A', description: 'B' }))),
  );
  fixture.edit('en/pages/terms.yaml', (page) => page.sections.unshift(section, { ...section }));
  fixture.edit('en/pages/privacy-policy.yaml', ({ sections }) => {
    sections.find(({ id }) => id === 'privacy-preferences').id = 'renamed';
  });
  fixture.edit('en/pages/home.yaml', (page) => {
    page.tests.services[0] = 'no-such';
    page.closing.actions[0].href = '/no-such';
  });

  expect(await faultsIn(fixture)).toEqual(
    expect.arrayContaining([
      'en/categories [2].id',
      'en/consent',
      'en/pages/home closing.actions[1].href',
      'en/pages/home tests.services[1]',
      'en/pages/privacy-policy sections',
      'en/pages/terms sections[2].id',
      'en/services/test-a category',
      'en/services/test-a icon',
      'en/services/test-b questions[1]',
      'site logo',
      'site url',
    ]),
  );
});

test('a broken file causes no fault in those that refer to it', async () => {
  const fixture = copy();
  for (const name of ['site', 'en/categories', 'en/pages/privacy-policy', 'en/services/test-a']) {
    fixture.write(`${name}.yaml`, 'a: b: c');
  }
  fixture.edit('en/questions.yaml', (list) =>
    list.unshift({ di: 'test', label: 'A', type: 'text' }),
  );
  fixture.write('en/services/test-b.yaml', testService({ questions: ['test'] }));
  fixture.edit('en/pages/home.yaml', (page) => {
    page.tests.services[0] = 'test-a';
    page.closing.actions[0].href = 'tel:{phone}';
  });

  expect(await faultsIn(fixture)).toEqual([
    'en/categories',
    'en/pages/privacy-policy',
    'en/questions [1].di',
    'en/services/test-a',
    'site',
  ]);
});

test('two pages with one title are published, with a warning', async () => {
  const site = smallSiteWith({
    'en/roles/aarhus.md': markdownFile('Tester', { date: '2025-03-05', description: 'In Aarhus.' }),
    'en/roles/odense.md': markdownFile('Tester', { date: '2025-03-05', description: 'In Odense.' }),
  });
  expect((await site.content()).roles).toHaveLength(2);
  expect(await site.warnings()).toContainEqual(
    expect.stringMatching(/odense.md:2 .*different title/),
  );
});
