import { fill } from '../../src/i18n/fill';
import {
  addressIn,
  button,
  contents,
  expect,
  hydrated,
  link,
  open,
  openWithBanner,
  test,
  title,
} from '../support/browser';

const [first, second] = contents;

test('the switch in the bar and the footer keeps the page, the query and the anchor', async ({
  page,
}) => {
  await open(page, '/contact?from=mail#faq');
  await link(page.getByRole('banner'), second.language.name).click();
  await expect(page).toHaveURL(addressIn(second, '/contact?from=mail#faq'));
  await expect(title(page)).toHaveText(second.pages.contact.hero.title);
  await hydrated(page);
  await link(page.getByRole('contentinfo'), first.language.name).click();
  await expect(page).toHaveURL('/contact?from=mail#faq');
});

test("an id's address leads to the slug's, and links go there without a reload", async ({
  page,
}) => {
  await open(page, '/da/services?from=mail#web-app');
  await expect(page).toHaveURL('/da/ydelser?from=mail#web-app');
  const documents = [];
  page.on('request', (request) => request.isNavigationRequest() && documents.push(request.url()));

  const article = second.insights.find(({ slug }) => slug);
  await link(page.getByRole('banner'), second.pages.insights.link).click();
  await expect(page).toHaveURL('/da/viden');
  await link(page, article.title).click();
  await expect(page).toHaveURL(`/da/viden/${article.slug}`);
  await expect(title(page)).toHaveText(article.title);
  expect(documents).toEqual([]);

  await link(page.getByRole('banner'), first.language.name).click();
  await expect(page).toHaveURL(`/insights/${article.id}`);
});

test('the switch keeps the place on the page', async ({ page }) => {
  const deadlines = page.locator('#reporting-deadlines');
  await open(page, '/emergency');
  await deadlines.evaluate((section) => scrollBy(0, section.getBoundingClientRect().top + 1));
  await link(page.getByRole('banner'), second.language.name).click();
  await expect(page).toHaveURL(addressIn(second, '/emergency'));
  await hydrated(page);
  expect(Math.abs((await deadlines.boundingBox()).y)).toBeLessThan(5);
});

test('the switch keeps the service that was chosen on the overview', async ({ page }) => {
  await open(page, '/services');
  await page.getByRole('tab').last().click();
  await expect(page).toHaveURL(/#./);
  const { hash } = new URL(page.url());
  await link(page.getByRole('banner'), second.language.name).click();
  await expect(page).toHaveURL(addressIn(second, `/services${hash}`));
});

test('a carousel speaks the language of its page to a screen reader', async ({ page }) => {
  const { name, slide, next, position } = second.ui.carousel;
  await open(page, addressIn(second, '/services'));
  const carousel = page
    .getByRole('region')
    .filter({ has: button(page, next) })
    .last();
  await expect(carousel).toHaveAttribute('aria-roledescription', name);
  const slides = carousel.getByRole('group');
  await expect(slides.first()).toHaveAttribute('aria-roledescription', slide);

  await button(carousel, next).click();
  await expect(page.getByRole('status').filter({ hasText: /./ })).toHaveText([
    fill(position, { number: 2, count: await slides.count() }),
  ]);
});

test.describe('a first visit from a Danish browser', () => {
  test.use({ locale: 'da-DK', hasChosen: false });

  test('is not redirected, and its one consent choice serves every language', async ({ page }) => {
    await openWithBanner(page, '/');
    await button(page, first.consent.banner.acceptAll).click();
    await expect(page).toHaveURL('/');

    await open(page, addressIn(second, '/'));
    await button(page.getByRole('contentinfo'), second.ui.footer.preferences).click();
    await expect(
      page
        .getByRole('dialog', { name: second.consent.dialog.title })
        .getByRole('switch', { checked: true }),
    ).toHaveCount(4);
  });
});
