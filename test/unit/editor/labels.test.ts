import { expect, test } from 'vitest';
import { createListing } from '../../../src/editor/sveltia/entry-list';
import { openEntry } from '../../../src/editor/files/entry-forms';
import { findFile, TYPES } from '../../support/editor-types';

/** The names that say all there is to say. Any other needs a line in the glossary, or a hint. */
const PLAIN = new Set(
  `answer banner cards city country description email footer form groups heading headline icon kind
  links message name note office paragraphs phone postal-code question sections services street
  summary text time title general offensive defensive awareness training incident support home
  insights team contact careers emergency quote privacy-policy terms security
  company members nis2 gdpr dora`.split(/\s+/),
);

function listBareNames({ fields = [] }) {
  return fields
    .filter(({ name, widget }) => name !== '_wording' && widget !== 'hidden')
    .flatMap((field) => {
      const words = field.name.replace(/[A-Z]/g, '-$&').toLowerCase();
      const isOwnLabel = field.label.toLowerCase().replaceAll(' ', '-') !== words;
      const isExplained = isOwnLabel || field.hint || field.comment || words.length === 1;
      return [...(isExplained || PLAIN.has(words) ? [] : [field.name]), ...listBareNames(field)];
    });
}

test("no field shows a developer's name without a hint", () => {
  const forms = TYPES.filter(({ collection }) => collection !== 'wording');
  const bare = forms.flatMap(({ name, binding }) =>
    listBareNames(binding.config).map((field) => `${name}: ${field}`),
  );
  expect(bare).toEqual([]);
});

test.each([
  ['', '', '*Case · 2025-03-05*'],
  ['draft: false', 'draft: no', '*Case · 2025-03-05*'],
  ['draft: true', 'draft: yes', '`Draft` *Case · 2025-03-05*'],
  ['', 'draft: true', '`Draft in Danish` *Case · 2025-03-05*'],
])('an insight with %j and %j is listed with %s', (en, da, details) => {
  const { type } = findFile('en/insights/a.md');
  const toText = (line) => `---\ntitle: A\nkind: case\ndate: 5 March 2025\n${line}\n---\nB`;
  const forms = openEntry(type, 'a', { en: toText(en), da: toText(da) });
  expect(createListing(TYPES, () => undefined)(type, forms.en)._details).toBe(details);
});
