import { screen } from '@testing-library/react';
import { describe, expect, onTestFinished, test } from 'vitest';
import { getContent } from '../../src/content/.server/content';
import { readContent } from '../../src/content/.server/read-content';
import { formatPath } from '../../src/content/findings';
import { valueAt } from '../../src/content/values';
import { buildShell } from '../../src/content/.server/views/shell';
import { Footer } from '../../src/layout/footer';
import { Navbar } from '../../src/layout/navbar/navbar';
import { copyContent, testService } from '../support/content-fixture';
import { content as sample, render } from '../support/render';
import { hrefs, show, use, isolateContent } from '../support/show-page';

/** The released content, which is in one language and has every section. */
function released() {
  const fixture = copyContent('test/fixtures/format-1');
  onTestFinished(fixture.dispose);
  return fixture;
}

const without = (fixture, file, ...paths) =>
  fixture.edit(file, (data) => {
    for (const steps of paths.map((path) => path.split('.'))) {
      Reflect.deleteProperty(valueAt(data, steps.slice(0, -1)), steps.at(-1));
    }
  });

const getFaults = (fixture) =>
  readContent(fixture.dir).then(
    () => [],
    ({ findings }) =>
      findings.map(({ file, line, path, message }) => ({
        file: file.slice(fixture.dir.length),
        line,
        field: formatPath(path),
        message,
      })),
  );

isolateContent();

test('every page can be cut down to what must stay', async () => {
  const fixture = released();
  const cut = (name, paths) => without(fixture, `en/${name}.yaml`, ...paths.split(' '));
  cut('pages/home', 'hero.terminal hero.actions statistics expertise tests programmes');
  cut('pages/home', 'testimonials reasons industries certifications closing');
  cut('pages/awareness-360', 'components reasons closing');
  cut('pages/penetration', 'offerings benefits finding methodologies certifications closing');
  cut('pages/careers', 'reasons culture nextSteps form');
  cut('pages/coming-soon', 'cards caption');
  cut('pages/contact', 'details faq');
  cut('pages/team', 'leadership experts closing');
  cut('pages/service', 'related closing nis2 nis2Note quote');
  cut('pages/emergency', 'whatToDo actions information responseTimes keep notes deadlines home');
  cut('pages/nis2', 'closing');
  cut('services/mdr', 'features benefits process glance');
  without(
    fixture,
    'site.yaml',
    ...'social responseTimes.faq emails.support emails.careers emails.privacy phones.fallback'.split(
      ' ',
    ),
  );
  use(fixture);
  const { pages, services, site } = await getContent();
  const { overview, glance, process } = pages.service;

  expect(await show('/')).toEqual([]);
  expect(await show('/careers')).toEqual([]);
  expect(hrefs()).toEqual([]);
  expect(await show('/team')).toEqual([pages.team.groups[0].title]);
  expect(screen.getByText(pages.team.additional.label)).toBeVisible();
  expect(await show('/contact')).toEqual([pages.contact.form.title]);
  expect(await show('/services/awareness-360')).toEqual([overview, glance.title, process]);
  expect(await show('/services/penetration')).toEqual([overview, glance.title, process]);
  expect(await show('/services/mdr')).toEqual([
    overview,
    services.find(({ id }) => id === 'mdr').title,
  ]);
  await show('/main');
  expect(screen.queryByRole('figure')).toBeNull();
  await show('/emergency');
  expect(hrefs()).toContain(`tel:${site.phones.primary.replaceAll(' ', '')}`);
  expect(hrefs()).not.toContain('/hotline.vcf');
});

test('without the quote page, a NIS2 measure leads to the contact form', async () => {
  const fixture = released();
  fixture.remove('en/pages/quote.yaml');
  without(fixture, 'en/ui.yaml', 'navigation.buyerLinks', 'footer.groups');
  without(fixture, 'en/pages/home.yaml', 'closing');
  without(fixture, 'en/pages/services.yaml', 'hero.actions');
  fixture.edit('en/search.yaml', (search) => (search.suggestions = ['/emergency']));
  use(fixture);

  await show('/nis2');
  expect(hrefs().filter((href) => href.startsWith('/quote'))).toEqual([]);
  expect(hrefs().filter((href) => href.startsWith('/contact?'))).toHaveLength(10);
});

describe('/services', () => {
  async function catalogue(services, change = undefined) {
    const content = await getContent();
    content.services = services.map((category, index) => ({
      ...testService({ title: `Service ${index}`, icon: [] }),
      id: `service-${index}`,
      category: content.categories[category]?.id,
    }));
    change?.(content.pages.services);
    await show('/services');
    return new Set(hrefs().filter((href) => href.startsWith('/services/'))).size;
  }
  const none = undefined;

  test.each([
    ['three services', [0, 1, none]],
    ['twelve services', [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, none]],
    ['one category', Array(13).fill(0)],
    ['no category', Array(13).fill(none)],
  ])('with %s, shows each service and no tabs', async (_, services) => {
    expect(await catalogue(services)).toBe(services.length);
    expect(screen.queryByRole('tab')).toBeNull();
    expect(document.querySelectorAll('[id^=service-]')).toHaveLength(services.length);
  });

  test('without its index, still shows a service that has no tab', async () => {
    await catalogue([0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, none], (page) => delete page.index);
    expect(screen.getAllByRole('tab')).toHaveLength(2);
    expect(screen.getByRole('heading', { name: 'Service 12' })).toBeVisible();
  });
});

test('an About menu without links is gone, and so is a footer group', () => {
  const { navigation, footer } = sample.ui;
  const [emptied, kept] = footer.groups;
  const ui = {
    ...sample.ui,
    navigation: { ...navigation, aboutLinks: [] },
    footer: { ...footer, groups: [{ ...emptied, links: [] }, kept] },
  };
  render(
    <>
      <Navbar />
      <Footer />
    </>,
    { shell: buildShell({ ...sample, ui }, []) },
  );
  expect(screen.queryByRole('button', { name: navigation.about })).toBeNull();
  expect(screen.queryByRole('heading', { name: emptied.title })).toBeNull();
  expect(screen.getByRole('heading', { name: kept.title })).toBeVisible();
});

describe('what still refers to a deleted thing is a fault', () => {
  const at = (file, field, word) => ({
    file: `/en/${file}.yaml`,
    line: expect.any(Number),
    field,
    message: expect.stringContaining(word),
  });

  test('a line, an option of the contact form, and the categories', async () => {
    const fixture = released();
    without(fixture, 'en/ui.yaml', 'lines.awareness');
    without(fixture, 'en/pages/contact.yaml', 'form.options.mdr');
    fixture.remove('en/categories.yaml');
    expect(await getFaults(fixture)).toEqual(
      expect.arrayContaining([
        at('services/phishing', 'line', '"awareness" has no label'),
        at('pages/home', 'expertise.blocks[1].line', '"awareness" has no label'),
        at('pages/coming-soon', 'cards[1].line', '"awareness" has no label'),
        at('services/mdr', 'inquiry', '"mdr" has no label'),
        at('services/mdr', 'category', 'managed'),
      ]),
    );
  });

  test('the setting behind a placeholder, in a text or a link', async () => {
    const fixture = released();
    without(fixture, 'site.yaml', 'emails.support');
    fixture.edit('en/pages/home.yaml', ({ closing }) => {
      closing.lead = 'Write to {supportEmail}.';
      closing.actions[0].href = 'mailto:{supportEmail}';
    });
    expect(await getFaults(fixture)).toEqual([
      at('pages/home', 'closing.lead', '{supportEmail} needs emails.support'),
      at('pages/home', 'closing.actions[1].href', '{supportEmail} needs emails.support'),
    ]);
  });
});
