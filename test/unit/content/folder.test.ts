import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findFiles } from '../../../src/content/.server/read/folder';

function find(...names) {
  const dir = mkdtempSync(join(tmpdir(), 'folder-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const name of names) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), '');
  }
  const { files, faults } = findFiles(dir, ['en/pages/home']);
  return { names: [...files.keys()].sort(), messages: faults.map(({ message }) => message) };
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
  const others = ['README.md', 'da/ui.yaml', ...litter.map((name) => `en/services/${name}`)];
  expect(find('en/pages/home.yml', 'en/services/mdr.YAML', ...others)).toEqual({
    names: ['en/pages/home', 'en/services/mdr'],
    messages: [],
  });
});

test.each([
  [['en/pages/hoem.yaml', 'en/services/mdr.yaml'], 'Rename it to en/pages/home.yaml'],
  [['en/home.yaml', 'en/services/mdr.yaml'], 'Rename it to en/pages/home.yaml'],
  [['en/pages/home.yaml', 'en/services/MDR.yaml'], 'Rename it to en/services/mdr.yaml'],
  [['en/pages/home.yaml', 'en/services/mdr.yaml.txt'], 'Rename it to en/services/mdr.yaml'],
  [['en/pages/home.yaml', 'en/services/mdr.yaml', 'en/services/mdr.yml'], 'second file'],
  [['en/pages/home.yaml', 'en/services/mdr.yaml', 'en/services/mdr copy.yaml'], 'spare copy'],
  [['en/pages/home.yaml', 'en/services/mdr.yaml', 'en/pages/blog.yaml'], 'does not read'],
])('%j gives one fault, and the rest is found', (files, advice) => {
  expect(find(...files)).toEqual({
    names: ['en/pages/home', 'en/services/mdr'],
    messages: [expect.stringContaining(advice)],
  });
});

test('a missing file is reported', () => {
  expect(find().messages).toEqual(['This file is missing. Restore it.']);
});
