import { withoutSoftHyphens } from '../../src/i18n/soft-hyphens';
import {
  addressIn,
  button,
  content,
  contents,
  expect,
  expectNoSidewaysScroll,
  field,
  hydrated,
  link,
  open,
  openBeforeScripts,
  PHONE,
  test,
  watchDrafts,
} from '../support/browser';
import { journeysIn } from '../support/form-journeys';

const { forms, services } = content;
const contact = content.pages.contact.form;
const quote = content.pages.quote.form;
const { notes } = content.pages.emergency;

const panel = (page, words = forms) => page.getByRole('region', { name: words.draft.title });
const ticked = (page) => page.getByRole('checkbox', { checked: true });
const named = (page, name) => page.locator(`main [name="${name}"]`);

async function reload(page) {
  await page.reload();
  await hydrated(page);
}

async function fillContact(page) {
  await field(page, forms.sender.name).fill('Åse Ørum');
  await field(page, forms.sender.email).fill('aase@kunde.example');
  await field(page, contact.message).fill('Hej');
}

const other = contents.at(-1);
for (const [index, { path, steps }] of journeysIn(content).entries()) {
  test(`${path} is filled in, and drafted in ${other.language.code} after a switch, and a reload keeps the draft`, async ({
    page,
  }) => {
    const there = journeysIn(other)[index];
    const drafts = await watchDrafts(page);
    await open(page, path);
    for (const [number, answers] of steps.entries()) {
      if (number > 0) {
        await button(page, quote.next).press('Enter');
        await page.locator(`main li[aria-current]:nth-child(${number + 1})`).waitFor();
      }
      for (const [name, value] of Object.entries(answers)) await named(page, name).fill(value);
    }
    await open(page, addressIn(other, path));
    await button(page, there.submit).click();
    await expect(panel(page, other.forms)).toBeVisible();

    const [draft] = await drafts();
    expect(draft).toMatchObject({ to: there.to, subject: there.subject });
    for (const part of there.body) expect(draft.body).toContain(part);
    expect(draft.body).toBe(withoutSoftHyphens(draft.body));
    await reload(page);
    await expect(field(page, other.forms.draft.body)).toHaveValue(draft.body.replaceAll('\r', ''));
  });
}

test.describe('before the scripts arrive', () => {
  test('one tick is one service', async ({ page }) => {
    const scriptsArrive = await openBeforeScripts(page, '/quote');
    await page.getByRole('checkbox').first().check();
    await scriptsArrive();
    await reload(page);
    await expect(ticked(page)).toHaveCount(1);
    await expect(page.getByRole('checkbox').first()).toBeChecked();
  });

  test('a key after a reload edits the stored text, and a language switch keeps it', async ({
    page,
  }) => {
    const path = `/contact?service=${services[0].id}`;
    await open(page, '/contact');
    await fillContact(page);
    const scriptsArrive = await openBeforeScripts(page, path);
    await page.reload({ waitUntil: 'domcontentloaded' });
    await field(page, contact.message).press('End');
    await page.keyboard.type('!');
    await link(page.getByRole('contentinfo'), other.language.name).click({ noWaitAfter: true });
    await page.waitForURL(addressIn(other, path), { waitUntil: 'domcontentloaded' });
    await expect(named(page, 'message')).toHaveValue('Hej!');
    await scriptsArrive();
    await expect(named(page, 'message')).toHaveValue('Hej!');
    await expect(named(page, 'name')).toHaveValue('Åse Ørum');
    await expect(button(page, other.forms.drop)).toBeVisible();
  });

  test.describe('and hydration fails', () => {
    test.use({ expectedError: /React error #418/ });

    test('a chosen service is kept', async ({ page }) => {
      const scriptsArrive = await openBeforeScripts(page, '/contact');
      await page.getByRole('combobox').selectOption('mdr');
      await page.locator('h1').evaluate((heading) => (heading.textContent = 'By an extension'));
      await scriptsArrive();
      await expect(page.locator('h1')).toHaveText(content.pages.contact.hero.title);
      await expect(page.getByRole('combobox')).toHaveValue('mdr');
    });
  });
});

test('the keyboard’s Undo and Redo bring no erased text back', async ({ page }) => {
  await open(page, '/emergency');
  await field(page, notes.labels.nature).pressSequentially('Secret');
  await button(page, notes.erase).press('Enter');
  for (const key of ['z', 'y', 'Shift+z']) {
    await field(page, notes.labels.nature).press(`ControlOrMeta+${key}`);
    await expect(field(page, notes.labels.nature)).toHaveValue('');
  }
  expect(await page.evaluate(() => sessionStorage.getItem('incident_notes'))).toBeNull();
});

test('a password manager’s values, and a Danish domain, reach the draft as shown', async ({
  page,
}) => {
  const drafts = await watchDrafts(page);
  await open(page, '/contact');
  await field(page, forms.sender.name).evaluate((input) => (input.value = 'Åse Ørum'));
  await field(page, forms.sender.email).pressSequentially('bo@rødgrød.example');
  await field(page, contact.message).fill('æøå '.repeat(500));
  await button(page, contact.submit).click();
  await expect(panel(page)).toContainText(/Åse Ørum[^]*bo@rødgrød\.example/);
  const isWindows = process.platform === 'win32';
  expect('body' in (await drafts())[0]).toBe(!isWindows);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  /** Two clicks on one spot, with time for the page to change between them. */
  async function clickTwice(page, target) {
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    await page.evaluate(() => {
      window.hits = 0;
      window.onpointerdown = ({ target }) => {
        if (target.closest('header, main, footer')) window.hits++;
      };
    });
    // The page's clock stands still, so that a slow machine makes no two clicks of it.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.mouse.click(x + width / 2, y + height / 2, { clickCount: 2, delay: 50 });
    // What the second one would hit depends on the words, so it must hit nothing.
    expect(await page.evaluate(() => window.hits)).toBe(1);
    await page.clock.runFor(500);
    await page.clock.resume();
  }

  test('an emptied note marks the draft, and a double tap erases', async ({ page }) => {
    await watchDrafts(page);
    await page.clock.install();
    await open(page, '/emergency');
    await field(page, notes.labels.nature).fill('Låst');
    await button(page, notes.submit).click();
    await expect(panel(page)).toBeFocused();
    await field(page, notes.labels.nature).clear();
    await expect(panel(page)).toContainText(forms.draft.outdated);

    await clickTwice(page, button(page, notes.erase));
    await expect(panel(page)).toBeHidden();
    await button(page, notes.undo).click();
    await expect(panel(page)).toContainText('Låst');
  });

  test('the quote follows its ticks, and a double click is one step', async ({ page }) => {
    const question = content.questions.find(({ type }) => type === 'choices');
    const service = services.find(({ questions }) => questions.includes(question.id));
    const dropped = services.find((each) => each !== service);
    await page.clock.install();
    await open(page, `/quote?service=${service.id}&service=${dropped.id}`);
    await page.getByRole('checkbox', { name: dropped.title, exact: true }).uncheck();
    await expect(page.locator('form strong')).toHaveText(`${quote.chosen}: ${service.title}`);

    await clickTwice(page, button(page, quote.next));
    await expect(page.locator('main h2')).toHaveText(quote.steps.scope.title);
    await expect(page.locator('main h2')).toBeFocused();
    await expect(page.locator('main :checked')).toHaveCount(0);
    const options = page.getByRole('group', { name: question.label }).getByRole('checkbox');
    await options.first().check();
    await options.last().check();
    await expect(ticked(page)).toHaveAccessibleName(quote.notSure);

    await clickTwice(page, button(page, quote.next));
    await expect(page.locator('main h2')).toHaveText(quote.steps.contact.title);
    await expect(page.getByText(forms.errorsTitle)).toBeHidden();
  });

  test('nothing covers that the draft is not sent, and Edit brings no deleted answer back', async ({
    page,
  }) => {
    await watchDrafts(page);
    await open(page, '/contact');
    await fillContact(page);
    await named(page, 'company').fill('Holm A/S');
    await button(page, contact.submit).click();
    await expect(panel(page)).toBeFocused();
    await expect(page.getByText(contact.opened.message)).toBeInViewport();
    const isOnTop = (heading) => {
      const { left, right, top, bottom } = heading.getBoundingClientRect();
      return [top + 2, bottom - 2].every(
        (y) => document.elementFromPoint((left + right) / 2, y) === heading,
      );
    };
    await expect.poll(() => panel(page).getByRole('heading').evaluate(isOnTop)).toBe(true);

    await page.setViewportSize({ width: 320, height: 640 });
    const recipient = panel(page).getByRole('definition').first();
    expect((await recipient.boundingBox()).height).toBeLessThan(30);
    await expectNoSidewaysScroll(page);

    await named(page, 'company').clear();
    await button(page, forms.draft.edit).press('Enter');
    await expect(field(page, forms.sender.name)).toBeFocused();
    await expect(named(page, 'company')).toHaveValue('');
  });
});
