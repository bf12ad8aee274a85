import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../../../src/content/.server/list-files';
import { parseFrontMatter } from '../../../src/content/load/front-matter';
import { parseYaml } from '../../../src/content/load/yaml';
import { listStrings, valueAt, setValues } from '../../../src/content/values';
import { documentAt, listDocuments } from '../../../src/editor/documents';
import { fromFile, toFile } from '../../../src/editor/file-format';
import { patchYaml } from '../../../src/editor/patch-yaml';
import { FORMAT_1, FORMAT_2 } from '../../support/content-fixture';
import { sampleTest } from '../../support/sample';

const languages = { shown: ['en', 'da'], all: ['en', 'da'] };
const documents = listDocuments({ languages, isMigrated: false });
const getDocument = (file) => documentAt(documents, `src/data/${file}`)?.document;

/** As Sveltia does, it trims what it reads and what it writes. */
function edit(file, text, change = (values) => values) {
  const values = fromFile(getDocument(file), text.trim());
  return `${toFile(getDocument(file), change(values) ?? values).trim()}\n`;
}

const comments = (text) => text.split('\n').filter((line) => /^\s*#/.test(line));

describe.each([
  ['src/data', sampleTest],
  [FORMAT_1, test],
  [FORMAT_2, test],
])('%s', (dir, test) => {
  const files = listFiles(dir)
    .filter(getDocument)
    .map((file) => [file, readFileSync(`${dir}/${file}`, 'utf8')]);

  test('opening and saving a file changes nothing in it', () => {
    expect(files.length).toBeGreaterThan(5);
    for (const [file, text] of files) expect(edit(file, text), file).toBe(`${text.trim()}\n`);
  });

  test('editing a text changes that value alone, and keeps the comments', () => {
    for (const [index, [file, text]] of files.entries()) {
      const parse = (each) => (/\.md$/.test(file) ? parseFrontMatter : parseYaml)('', each).data;
      const { _source, ...shown } = fromFile(getDocument(file), text.trim());
      const texts = listStrings(shown).filter(([path, value]) => value && path[0] !== 'body');
      const [at] = texts[(index * 7) % texts.length];
      const value = '{brand}: “new” #1';
      const saved = edit(file, text, () => ({ ...setValues(shown, [{ at, value }]), _source }));

      const [before, after] = [parse(text), parse(saved)];
      const changed = listStrings(after).filter(([path, now]) => valueAt(before, path) !== now);
      expect(
        changed.map(([, now]) => now),
        file,
      ).toEqual([value]);
      expect(listStrings(after).length, file).toBeGreaterThanOrEqual(listStrings(before).length);
      expect(comments(saved), file).toEqual(comments(text));
    }
  });
});

test('keeps unknown fields, the format, comments and the style of a value', () => {
  const text = `# Ours\nformat: 3\nextra: [a, b]\nphones:\n  # The hotline\n  primary: '+45 1'\n`;
  expect(edit('site.yaml', text, (site) => void (site.phones.primary = '+45 2'))).toBe(
    text.replace('+45 1', '+45 2'),
  );
});

test('a text in the first language alone is written as one for all', () => {
  const saved = (tagline) => edit('site.yaml', 'tagline: Old\n', (site) => ({ ...site, tagline }));
  expect(saved({ en: 'New', da: '' })).toBe('tagline: New\n');
  expect(saved({ en: 'Old', da: 'Gammel' })).toBe('tagline:\n  en: Old\n  da: Gammel\n');
});

test('the text of a language that the editor does not show is kept', () => {
  const text = 'tagline:\n  en: Old\n  sv: Gammal\n';
  const saved = edit('site.yaml', text, (site) => void (site.tagline.en = 'New'));
  expect(saved).toBe(text.replace('Old', 'New'));
});

test('redirects are edited as pairs, whatever their addresses hold', () => {
  const saved = edit('site.yaml', 'redirects:\n  /a.php: /b\n', ({ redirects }) => {
    redirects.push({ from: '/c.html', to: '/d' });
  });
  expect(saved).toBe('redirects:\n  /a.php: /b\n  /c.html: /d\n');
});

test('entries keep their lines when they are moved or deleted', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id) => `- id: ${id}\n  name:   '${id}'\n`);
  const saved = edit('en/categories.yaml', a + b + c, (file) => {
    file.items = [file.items[2], file.items[0]];
  });
  expect(saved).toBe(c + a);
});

test('an emptied list is written only where the schema needs it, and a section can be removed', () => {
  const text = 'groups:\n  - title: A\n    members:\n      - name: B\nclosing:\n  title: C\n';
  const saved = edit('en/pages/team.yaml', text, (page) => {
    page.groups[0].members = [];
    page.closing = null;
  });
  expect(saved).toBe('groups:\n  - title: A\n    members: []\n');
});

test('a picture is written by its name in the images folder', () => {
  const saved = edit('site.yaml', 'icon: a/b.png\n', (site) => {
    expect(site.icon).toBe('/images/a/b.png');
    site.logo = '/images/c.webp';
  });
  expect(parseYaml('', saved).data).toEqual({ icon: 'a/b.png', logo: 'c.webp' });
});

test('an edit of the text leaves the front matter, and the backslashes of code', () => {
  const text = '---\n# Note\ntitle: A\ndate: 5 March 2026\n---\n\n```\nC:\\new\\_x\n```\n';
  expect(edit('en/insights/a.md', text, (entry) => void (entry.body += '\n\nMore'))).toBe(
    `${text}\nMore\n`,
  );
});

test('a file that is not valid YAML is not opened, so it cannot be overwritten', () => {
  expect(() => edit('site.yaml', 'a: [')).toThrow(/Company, line \d/);
});

test('any data can be patched into any other', () => {
  const words = fc.constantFrom(
    'a',
    '- b',
    '{brand} c',
    'd: e',
    'f #g',
    "'h",
    'null',
    '“i”',
    '007',
  );
  const text = fc
    .tuple(fc.array(words, { minLength: 1, maxLength: 30 }), fc.constantFrom(' ', '\n', '\n\n  '))
    .map(([parts, between]) => parts.join(between));
  const { fields } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, tie('fields'), fc.array(tie('value'), { maxLength: 3 })),
    fields: fc.dictionary(fc.constantFrom('a', 'b', 'c', '/d.e'), tie('value')),
  }));
  fc.assert(
    fc.property(fields, fields, (before, after) => {
      const patched = patchYaml(patchYaml('# Kept\n', before), after);
      expect(parseYaml('', patched)).toMatchObject({ findings: [] });
      expect(parseYaml('', patched).data).toEqual(after);
      expect(patched).toMatch(/^# Kept\n/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
