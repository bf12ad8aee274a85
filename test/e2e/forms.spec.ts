import {
  button,
  content,
  expect,
  expectAccessible,
  field,
  link,
  open,
  openBeforeScripts,
  PHONE,
  test,
  watchDrafts,
} from '../support/browser';

const { forms, site, services } = content;
const contact = content.pages.contact.form;
const quote = content.pages.quote.form;

const MESSAGE = 'R&D på Ærø: 100% + {brand}?\nbcc=x #2 🙂';
const panel = (page) => page.getByRole('region', { name: forms.draft.title });

async function fillContact(page) {
  await field(page, forms.sender.name).fill('Åse Ørum');
  await field(page, forms.sender.email).fill('åse+it@kunde.example');
  await field(page, contact.message).fill(MESSAGE);
}

const contactBody = (option) =>
  [
    `${forms.sender.nameInMail}: Åse Ørum`,
    `${forms.sender.email}: åse+it@kunde.example`,
    `${forms.sender.company}: ${forms.notProvided}`,
    `${forms.sender.phone}: ${forms.notProvided}`,
    `${contact.mail.service}: ${option}`,
    '',
    `${contact.message}:`,
    ...MESSAGE.split('\n'),
  ].join('\r\n');

test('on a phone the contact form shows its errors, then opens one draft', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const drafts = await watchDrafts(page);
  await open(page, '/contact');
  await button(page, contact.submit).click();
  await expect(page.getByRole('alert').filter({ hasText: forms.errorsTitle })).toBeFocused();
  await expectAccessible(page, 'main');
  await link(page, contact.messageRequired).click();
  await expect(field(page, contact.message)).toBeFocused();

  await fillContact(page);
  await button(page, contact.submit).dblclick();
  await expect(page.getByText(contact.opened.message)).toBeVisible();
  await expect(panel(page)).toBeFocused();
  await expect(page.getByText(contact.opened.message)).toBeInViewport({ ratio: 1 });
  expect(await drafts()).toEqual([
    {
      to: site.emails.primary,
      subject: contact.options.general,
      body: contactBody(contact.options.general),
    },
  ]);
  await expectAccessible(page);
  await expect(page).toHaveURL('/contact');
});

test("the browser's own window.open counts as opened", async ({ page }) => {
  await open(page, '/contact');
  await fillContact(page);
  await button(page, contact.submit).click();
  await expect(page.getByText(contact.opened.message)).toBeVisible();
});

test('what is typed before scripts arrive is kept, and a submit then is answered', async ({
  page,
}) => {
  const drafts = await watchDrafts(page);
  const scriptsArrive = await openBeforeScripts(page, '/contact');
  await expect(link(page.locator('form'), site.emails.primary)).toHaveAttribute(
    'href',
    `mailto:${site.emails.primary}`,
  );
  await fillContact(page);
  await field(page, forms.sender.email).fill('plain@kunde.example');
  await page.getByRole('combobox').selectOption('mdr');
  await expect(page.getByText(forms.tooEarly)).toBeHidden();
  await button(page, contact.submit).click();
  await expect(page.getByText(forms.tooEarly)).toBeVisible();
  await expect(page).toHaveURL('/contact');

  await field(page, forms.sender.email).fill('åse+it@kunde.example');
  await scriptsArrive();
  await button(page, contact.submit).click();
  await expect(panel(page)).toBeVisible();
  await expect(page.getByText(forms.tooEarly)).toBeHidden();
  expect(await drafts()).toMatchObject([{ body: contactBody(contact.options.mdr) }]);
});

test.describe(() => {
  // The notifications cannot load, so the draft panel gives the notice.
  test.use({ expectedError: /ERR_INTERNET_DISCONNECTED/ });

  test("a quote goes through its steps offline, and the browser's Back loses nothing", async ({
    page,
  }) => {
    const question = content.questions.find(
      ({ id, type }) =>
        type === 'number' && services.some(({ questions }) => questions.includes(id)),
    );
    const service = services.find(({ questions }) => questions.includes(question.id));
    const step = (name) =>
      page.getByRole('heading', { level: 2, name: quote.steps[name].title, exact: true });
    const drafts = await watchDrafts(page);
    await open(page, `/quote?service=${service.id}&service=no-such-service`);
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
    await page.waitForLoadState('networkidle');
    await page.context().setOffline(true);
    await button(page, quote.toQuestions).press('Enter');
    await expect(step('scope')).toBeFocused();
    await expect(step('scope')).toBeInViewport();
    await field(page, question.label).fill('ca. 1.200');
    await expectAccessible(page, 'main');
    await button(page, quote.next).press('Enter');
    await field(page, forms.sender.name).fill('Åse Ørum');

    await page.goBack();
    await expect(field(page, question.label)).toHaveValue('ca. 1.200');
    await page.goForward();
    await expect(field(page, forms.sender.name)).toHaveValue('Åse Ørum');
    await field(page, forms.sender.email).fill('aase@kunde.example');
    await button(page, quote.next).press('Enter');
    await button(page, quote.submit).click();
    await expect(panel(page)).toBeFocused();
    await expect(panel(page)).not.toContainText(forms.draft.outdated);
    await expect(panel(page).getByRole('alert')).toContainText(quote.opened.title);
    await expectAccessible(page, 'main');
    const [draft] = await drafts();
    expect(draft.to).toBe(site.emails.primary);
    expect(draft.body).toContain(`${question.label} ca. 1.200`);

    await page.context().setOffline(false);
    await page.reload();
    await expect(step('check')).toBeVisible();
    await expect(panel(page)).toContainText('ca. 1.200');
  });
});

test('in print, long notes are whole and appear once, beside their deadlines and without buttons', async ({
  page,
}) => {
  const { notes, deadlines } = content.pages.emergency;
  await watchDrafts(page);
  await open(page, '/emergency');
  await field(page, notes.labels.nature).fill('A line\n'.repeat(40));
  await page.getByRole('button', { name: deadlines.now }).click();
  await page.getByRole('checkbox', { name: deadlines.rules.gdpr.name }).check();
  await button(page, notes.submit).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('textbox', { name: notes.labels.nature })).toBeHidden();
  expect((await page.locator('main form').boundingBox()).height).toBeGreaterThan(40 * 16);
  await expect(panel(page)).toBeHidden();
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('main time')).toBeVisible();
  await page.emulateMedia({ media: null });
});
