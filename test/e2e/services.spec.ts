import { groupByCategory } from '../../src/content/.server/views/catalogue';
import { findRelatedServices } from '../../src/content/.server/views/related';
import {
  button,
  content,
  expect,
  expectArrival,
  link,
  open,
  openBeforeScripts,
  test,
} from '../support/browser';

const categories = groupByCategory(content).filter(({ services }) => services.length > 2);
const shortest = categories.toSorted((a, b) => a.services.length - b.services.length)[0];
const { previous, next } = content.ui.carousel;
const labels = content.pages.service;

const panel = (page) => page.getByRole('tabpanel');
const getSlide = (page, service) =>
  panel(page)
    .getByRole('group')
    .filter({ has: page.getByRole('heading', { name: service.title, exact: true }) });

async function expectSelected(page, service) {
  await expect(button(panel(page), service.title)).toHaveAttribute('aria-pressed', 'true');
  await expect
    .poll(async () => {
      const { x, width } = await getSlide(page, service).boundingBox();
      return Math.abs(x + width / 2 - page.viewportSize().width / 2);
    })
    .toBeLessThan(12);
}

test('the index leads to a service, and that to a related one and back', async ({ page }) => {
  const service = content.services.at(-1);
  const [related] = findRelatedServices(service, content.services, content.ui.commonWords);
  const main = page.getByRole('main');
  await open(page, '/services');
  for (const [parent, { id, glance }] of [
    ['li', service],
    ['h3', related],
  ]) {
    await main.locator(`${parent} > a[href="/services/${id}"]`).click();
    await expectArrival(page, `/services/${id}`);
    await expect(main).toContainText(glance.when);
  }
  await link(main, labels.back).click();
  await expect(page).toHaveURL(`/services#${related.id}`);
});

test('"Back to Services" returns to the tab and card of the service', async ({ page }) => {
  const service = categories.at(-1).services.at(-1);
  await open(page, `/services/${service.id}`);
  await link(page.getByRole('main'), labels.back).click();
  await expectSelected(page, service);
  await expect(getSlide(page, service).getByRole('heading')).toBeInViewport();
});

test('the tab bar has 1, 2, 3 and 6 columns, and a tab fades in', async ({ page }) => {
  await open(page, '/services');
  for (const [width, columns] of [
    [360, 1],
    [768, 2],
    [1024, 3],
    [1440, 6],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    const inFirstRow = await page
      .getByRole('tab')
      .evaluateAll((tabs) => tabs.filter((tab) => tab.offsetTop === tabs[0].offsetTop).length);
    expect(inFirstRow).toBe(columns);
  }
  await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(panel(page)).toHaveCSS('animation-duration', '0.5s');
});

for (const width of [360, 1440]) {
  test(`at ${width} px the shortest carousel loops, in step with its buttons`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await open(page, '/services');
    await page.getByRole('tab', { name: shortest.name }).click();
    await expectSelected(page, shortest.services[0]);
    await button(panel(page), previous).click();
    await expectSelected(page, shortest.services.at(-1));
    await button(panel(page), next).click();
    await expectSelected(page, shortest.services[0]);
    await button(panel(page), shortest.services[1].title).click();
    await expectSelected(page, shortest.services[1]);
  });
}

test('a carousel follows a drag and the arrow keys, and keeps the focus in sight', async ({
  page,
}) => {
  const [first, second, third] = shortest.services;
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, `/services#${first.id}`);
  await expectSelected(page, first);
  const { y } = await getSlide(page, first).boundingBox();
  await page.mouse.move(1000, y + 60);
  await page.mouse.down();
  await page.mouse.move(400, y + 60, { steps: 8 });
  await page.mouse.up();
  await expectSelected(page, second);

  await button(panel(page), next).focus();
  await page.keyboard.press('Tab');
  await expect(getSlide(page, second).getByRole('link')).toBeFocused();
  await expectSelected(page, second);
  await page.keyboard.press('Shift+Tab');
  await expectSelected(page, first);
  await page.keyboard.press('ArrowRight');
  await expect(getSlide(page, second).getByRole('link')).toBeFocused();
  await page.keyboard.press('Tab');
  await expectSelected(page, third);
});

test('a swipe made before the scripts arrive chooses its service', async ({ page }) => {
  const second = groupByCategory(content)[0].services[1];
  const scriptsArrive = await openBeforeScripts(page, '/services');
  await getSlide(page, second).evaluate((slide) =>
    slide.parentElement.parentElement.scrollBy(slide.offsetWidth, 0),
  );
  await scriptsArrive();
  await expectSelected(page, second);
});

test('an anchor selects its tab and slide, opened directly or reached by Back', async ({
  page,
}) => {
  const { name, services } = categories.at(-1);
  await open(page, `/services#${services[1].id}`);
  await expect(page.getByRole('tab', { name })).toHaveAttribute('aria-selected', 'true');
  await expectSelected(page, services[1]);
  await expect(getSlide(page, services[1])).toBeInViewport();

  await button(panel(page), services[2].title).click();
  await expectSelected(page, services[2]);
  await getSlide(page, services[2]).getByRole('link').click();
  await expectArrival(page, `/services/${services[2].id}`);
  await page.goBack();
  await expect(page).toHaveURL(`/services#${services[2].id}`);
  await expectSelected(page, services[2]);
});

test('a NIS2 measure leads to a quote with its services ticked', async ({ page }) => {
  const [letter] = content.services.flatMap(({ nis2 }) => nis2);
  const supporting = content.services.filter(({ nis2 }) => nis2.includes(letter));
  await open(page, `/services/${supporting[0].id}`);
  await page.locator(`a[href="/nis2#measure-${letter}"]`).click();
  await page
    .locator(`#measure-${letter}`)
    .getByRole('link', { name: content.pages.nis2.quote })
    .click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(supporting.length);
  for (const service of supporting)
    await expect(page.getByRole('checkbox', { name: service.title, exact: true })).toBeChecked();
});

test('a printed service says whom to call', async ({ page }) => {
  await open(page, `/services/${shortest.services[0].id}`);
  const line = page.getByText(`${content.site.brand} · ${content.site.phones.primary}`);
  await expect(line).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(line).toBeVisible();
});
