import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../../../src/content/.server/list-files';
import { parseYaml } from '../../../src/content/load/yaml';
import { listStrings, valueAt, setValues } from '../../../src/content/values';
import { openEntry, ORIGIN, rebaseEdits } from '../../../src/editor/files/entry-forms';
import { parseFile } from '../../../src/editor/files/file-text';
import { patchYaml } from '../../../src/editor/files/patch-yaml';
import { FORMAT_1, FORMAT_2 } from '../../support/content-fixture';
import { findFile } from '../../support/editor-types';
import { sampleTest } from '../../support/sample';

/** Opens the file beside `others`, its other languages. As Sveltia does, it trims what it reads. */
function edit(file, text, change = (form) => form, others = {}) {
  const { type, code, slug } = findFile(file);
  const form = openEntry(type, slug, { ...others, [code]: text.trim() })[code];
  return `${rebaseEdits(type, code, change(form) ?? form, text.trim()).text}\n`;
}

const comments = (text) => text.split('\n').filter((line) => /^\s*#/.test(line));

describe.each([
  ['src/data', sampleTest],
  [FORMAT_1, test],
  [FORMAT_2, test],
])('%s', (dir, test) => {
  const files = listFiles(dir)
    .filter(findFile)
    .map((file) => [file, readFileSync(`${dir}/${file}`, 'utf8')]);

  const texts = new Map(files);
  const readLanguages = (file) =>
    Object.fromEntries(['en', 'da'].map((code) => [code, texts.get(code + file.slice(2))?.trim()]));

  test('opening and saving a file changes nothing in it', () => {
    expect(files.length).toBeGreaterThan(5);
    for (const [file, text] of files)
      expect(edit(file, text, undefined, readLanguages(file)), file).toBe(`${text.trim()}\n`);
  });

  test('editing a text changes that value alone, and keeps the comments', () => {
    for (const [index, [file, text]] of files.entries()) {
      const value = '{brand}: “new” #1';
      function change({ [ORIGIN]: origin, ...shown }) {
        const filled = listStrings(shown).filter(
          ([path, it]) => /\w/.test(it) && path[0] !== 'body',
        );
        const [at] = filled[(index * 7) % filled.length];
        return { ...setValues(shown, [{ at, value }]), [ORIGIN]: origin };
      }
      const saved = edit(file, text, change);
      const [before, after] = [text, saved].map((each) =>
        parseFile(findFile(file).type, each.trim()),
      );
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

test('redirects are edited as lines, which may be pasted from a spreadsheet or a file', () => {
  const saved = edit('site.yaml', 'redirects:\n  /a.php: /b # Kept\n', (site) => {
    site.redirects += '\n\nhttps://old.dk/om os/\t/d\r\n/e: https://f.dk/\n/g -> /files/a b.pdf';
  });
  expect(saved).toBe(
    'redirects:\n  /a.php: /b # Kept\n  https://old.dk/om os/: /d\n  /e: https://f.dk/\n  /g: /files/a b.pdf\n',
  );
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
  expect(edit('en/insights/a.md', text, (entry) => void (entry.body.text += '\n\nMore'))).toBe(
    `${text}\nMore\n`,
  );
});

test('a file that is not valid YAML is not opened, so it cannot be overwritten', () => {
  expect(() => parseFile(findFile('site.yaml').type, 'a: [')).toThrow(/Company, line \d/);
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
