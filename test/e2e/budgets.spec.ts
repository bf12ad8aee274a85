import { pageWeight, weightBudget } from '../../bench/page-weight';
import { content, expect, open, servicePaths, test } from '../support/browser';

for (const path of [
  '/',
  '/services',
  servicePaths[1],
  '/contact',
  '/careers',
  '/emergency',
  '/quote',
]) {
  test(`a first visit to ${path} is within its byte budget`, async ({ browser, baseURL }) => {
    const weight = await pageWeight(browser, baseURL + path);
    expect(weight.javascript).toBeGreaterThan(0);
    expect(weight.javascript).toBeLessThanOrEqual(weightBudget(path).javascript);
    expect(weight.total).toBeLessThanOrEqual(weightBudget(path).total);
  });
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
