import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { toPackageSpec } from '../../cli/npm';
import { listStepsSince } from '../../cli/update/changelog';
import { version } from '../../package.json';

const CHANGELOG =
  '# Changelog\n\nIntro\n\n## 4.10.0\n\n### Look\n\nC\n\n## 4.9.0\n\nB\n\n## 4.0.0\n\nA\n';

test.each([
  ['4.10.0', ''],
  ['4.9.1', '## 4.10.0\n\n### Look\n\nC'],
  ['4.0.0', '## 4.9.0\n\nB\n\n## 4.10.0\n\n### Look\n\nC'],
])('the steps since %s come oldest first', (installed, steps) => {
  expect(listStepsSince(CHANGELOG, installed)).toBe(steps);
});

test("the changelog's newest version is the package's", () => {
  expect(/^## (.+)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))[1]).toBe(version);
});

test.each([
  [' https://git.example/firm/site/ ', 'git+https://git.example/firm/site'],
  ['git+https://git.example/site.git#v4', 'git+https://git.example/site.git#v4'],
  ['github:firm/site', 'github:firm/site'],
  ['https://files.example/site.tgz', 'https://files.example/site.tgz'],
  ['file:vendor/site.tgz', `file:${path.resolve('vendor/site.tgz')}`],
  ['site.tgz', `file:${path.resolve('site.tgz')}`],
])('npm is given the address "%s" as %s', (address, spec) => {
  expect(toPackageSpec(address)).toBe(spec);
});
