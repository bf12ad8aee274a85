import { pageWeight, weightBudget } from '../../bench/page-weight';
import { addressIn, content, contents, expect, open, test } from '../support/browser';

// The heaviest pages with and without a form, and the template that an editor adds most of.
const HEAVIEST = 'home services penetration insight contact careers emergency quote'.split(' ');

/** A language's sentences, which unlike names and ids no other language has. */
const sentencesOf = (each) => JSON.stringify(each).match(/(?<=")\p{L}[\p{L} ,.]{30,}(?=")/gu);

for (const own of contents) {
  const ownText = JSON.stringify(own);
  const others = contents.filter((other) => other !== own);
  const foreign = [...new Set(others.flatMap(sentencesOf))].filter(
    (text) => !ownText.includes(text),
  );

  for (const name of HEAVIEST) {
    const page = own.pageList.find(({ module }) => module === name);
    if (!page) continue;
    const path = addressIn(own, page.path);

    test(`a first visit to ${path} is within its budget and its language`, async ({
      browser,
      baseURL,
    }) => {
      const { javascript, total, text } = await pageWeight(browser, baseURL + path);
      expect(javascript).toBeGreaterThan(0);
      expect.soft(javascript).toBeLessThanOrEqual(weightBudget(path).javascript);
      expect.soft(total).toBeLessThanOrEqual(weightBudget(path).total);

      expect(sentencesOf(own).some((sentence) => text.includes(sentence))).toBe(true);
      expect(foreign.filter((sentence) => text.includes(sentence))).toEqual([]);
    });
  }
}

test('a page loads neither the words nor the code of other pages and closed dialogs', async ({
  page,
}) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.text()));
  await open(page, '/terms');
  const loaded = (await Promise.all(bodies)).join('\n');

  expect(loaded).toContain(content.pages.terms.hero.title);
  for (const foreign of [
    content.services[0].glance.when,
    content.pages.careers.form.submitting,
    content.consent.dialog.description,
    content.search.placeholder,
    'slideRegistry', // Embla
    'shouldUnregister', // React Hook Form
    'SpotlightRoot',
    'ModalBase',
  ]) {
    expect(loaded.includes(foreign), foreign).toBe(false);
  }
});
