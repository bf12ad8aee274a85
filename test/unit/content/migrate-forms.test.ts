import { expect, test } from 'vitest';
import { FORMAT_1, FORMAT_2 } from '../../support/content-fixture';
import { contentWith } from '../../support/read-fixture';

test.each([FORMAT_1, FORMAT_2])('%s is corrected where its sample was untrue', async (from) => {
  const { contents } = await contentWith({}, from).loadSite();
  for (const content of contents) {
    const { notes, deadlines } = content.pages.emergency;
    expect(deadlines.rules.dora.note).toMatch(/Finanstilsynet.*bank/);
    expect(deadlines.alsoTell.dora).toMatch(/clients|kunder/);
    expect(notes.lead).toMatch(/restored|gendannes/);
    expect(JSON.stringify(content.pages['privacy-policy'])).toMatch(/restores|Gendanner/);
    expect(JSON.stringify(content)).not.toMatch(
      /for some entities|for nogle enheder|rule for late class/,
    );
  }
});

test('an editor’s own request for samples, and own note on DORA, are kept', async () => {
  const fixture = contentWith({}, FORMAT_2);
  fixture.edit('en/pages/contact.yaml', ({ form }) => (form.starters.samples = 'Show {service}.'));
  fixture.edit('en/pages/emergency.yaml', ({ deadlines }) => (deadlines.rules.dora.note = 'Ours.'));
  const { contact, emergency } = (await fixture.content()).pages;
  expect(contact.form.mail.samples).toBe('Show {service}.');
  expect(emergency.deadlines.rules.dora.note).toBe('Ours.');
});
