import fc from 'fast-check';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createDiskInput } from '../../../src/content/.server/read-content';
import { KINDS } from '../../../src/content/kinds/kinds';
import { readLanguageFolder } from '../../../src/content/load/language-folder';
import { slugify } from '../../../src/content/slug';

function find(...files) {
  const dir = mkdtempSync(join(tmpdir(), 'folder-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const file of files) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), '');
  }
  const folder = readLanguageFolder(dir, [...createDiskInput(dir).files], KINDS);
  const findings = [folder, ...folder.files].flatMap((each) => each.findings);
  const read = folder.files.filter((file) => !file.isAbsent && file.findings.length === 0);
  return {
    names: read.map(({ name }) => name).sort(),
    messages: findings.map(({ message }) => message),
  };
}

test('.yml is read, and what systems and editors leave behind is not', () => {
  const litter = [
    '.DS_Store',
    '._mdr.yaml',
    'mdr.yaml~',
    'mdr.yaml.bak',
    '#mdr.yaml#',
    'Thumbs.db',
  ];
  const others = ['README.md', ...litter.map((name) => `services/${name}`)];
  expect(find('pages/home.yml', 'services/mdr.YAML', ...others)).toEqual({
    names: ['pages/home', 'services/mdr'],
    messages: [],
  });
});

test.each([
  ['pages/hoem.yaml', 'one of these, with .yaml: ui,'],
  ['pages/home.yaml.txt', 'does not read'],
  ['services/Web App.yaml', 'Rename it to services/web-app.yaml'],
  ['services/rådgivning.yaml', 'Rename it to services/raadgivning.yaml'],
  ['services/soc.yaml.txt', 'Rename it to services/soc.yaml'],
  ['services/mdr.yml', 'second file'],
])('%s gives one fault, and the rest is found', (file, advice) => {
  expect(find('pages/home.yaml', 'services/mdr.yaml', file)).toEqual({
    names: ['pages/home', 'services/mdr'],
    messages: [expect.stringContaining(advice)],
  });
});

test('any words give a slug, which then stays as it is', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (words) => {
    expect(slugify(words)).toMatch(/^([a-z0-9]+(-[a-z0-9]+)*)?$/);
    expect(slugify(slugify(words))).toBe(slugify(words));
  });
  fc.assert(property, { seed: 1 });
});
