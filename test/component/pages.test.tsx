import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Logo } from '../../src/components/logo';
import { ErrorScreen } from '../../src/layout/error-screen';
import { Footer } from '../../src/layout/footer';
import { BoldText } from '../../src/pages/home/bold-text';
import { Expertise } from '../../src/pages/home/expertise';
import { Fortress } from '../../src/pages/home/fortress';
import { CategoryTabs } from '../../src/pages/services/category-tabs';
import { button, content, elapse, link, render, shell } from '../support/render';

describe('the service tabs', () => {
  const service = (id, featureCount) => ({
    id,
    title: `The ${id}`,
    icon: [],
    features: Array.from({ length: featureCount }, (_, index) => `${id} ${index + 1}`),
  });
  const categories = [
    { id: 'a', name: 'Several', services: [service('six', 6), service('eight', 8)] },
    { id: 'b', name: 'Single', description: 'Just one.', services: [service('only', 9)] },
    { id: 'c', name: 'Last', services: [service('first', 1), service('second', 1)] },
  ];
  const labels = { learnMore: 'Read', moreFeatures: '+{count} more features...' };

  function open(at = '/services') {
    onTestFinished(() => history.replaceState(null, '', '/'));
    return render(<CategoryTabs label="Kinds" categories={categories} labels={labels} />, { at });
  }
  const selected = () => screen.getByRole('tab', { selected: true }).textContent;
  const pressed = () => screen.getByRole('button', { pressed: true });
  const panel = () => within(screen.getByRole('tabpanel'));

  test('start at the first, whose cards show six features and count the rest', () => {
    open();
    expect(selected()).toBe('Several');
    expect(panel().getAllByRole('listitem')).toHaveLength(12);
    expect(screen.queryByText('eight 7')).toBeNull();
    expect(screen.getByText(/more features/).textContent).toBe('+2 more features...');
    expect(link('Read: The eight')).toHaveAttribute('href', '/services/eight');
  });

  test('show an only service whole, with its anchor and without a carousel', async () => {
    const { user } = open();
    expect(screen.getByText('Just one.')).not.toBeVisible();
    await user.click(screen.getByRole('tab', { name: 'Single' }));
    expect(screen.getByText('Just one.')).toBeVisible();
    expect(panel().getAllByRole('listitem')).toHaveLength(9);
    expect(panel().queryByRole('button')).toBeNull();
    expect(document.getElementById('only')).toContainElement(link('Read: The only'));
  });

  test('remember each tab’s service, and show it in the address', async () => {
    const { user } = open();
    await user.click(button('The eight'));
    await user.click(screen.getByRole('tab', { name: 'Last' }));
    expect([pressed().id, location.hash]).toEqual(['first', '#first']);
    await user.click(screen.getByRole('tab', { name: 'Several' }));
    expect([pressed().id, location.hash]).toEqual(['eight', '#eight']);
  });

  test('follow an anchor, also on Back, and start afresh without one', async () => {
    const { go } = open('/services#second');
    expect([selected(), pressed().id]).toEqual(['Last', 'second']);
    await go('/services#only');
    expect(selected()).toBe('Single');
    for (const address of ['/services#unknown', '/services']) {
      await go('/services#eight');
      await go(address);
      expect([selected(), pressed().id]).toEqual(['Several', 'six']);
    }
    await go(-5);
    expect([selected(), pressed().id]).toEqual(['Last', 'second']);
  });
});

test.each([
  ['a **b** c **d e**', 'a <strong>b</strong> c <strong>d e</strong>'],
  ['**a** and **b', '<strong>a</strong> and **b'],
  ['*a* _b_ [c](/d)', '*a* _b_ [c](/d)'],
  ['**<i>a</i>**', '<strong>&lt;i&gt;a&lt;/i&gt;</strong>'],
])('bold text draws %s as %s', (text, html) => {
  const { container } = render(
    <p>
      <BoldText text={text} />
    </p>,
  );
  expect(container.querySelector('p').innerHTML).toBe(html);
});

test('an expertise image that fails is hidden and logged, and its text stays', () => {
  const { expertise } = content.pages.home;
  const blocks = [{ ...expertise.blocks[0], image: { src: '/gone.webp' } }];
  const image = () => document.querySelector('img');

  const log = vi.spyOn(console, 'error').mockReturnValue();
  render(<Expertise {...expertise} blocks={blocks} />);
  expect(image()).toBeVisible();
  fireEvent.error(image());
  expect(image()).not.toBeVisible();
  expect(log.mock.calls).toEqual([[expect.stringContaining('/gone.webp')]]);
  expect(screen.getByRole('heading', { name: blocks[0].title })).toBeVisible();
});

test('a logo stands in place of the ring and the name', () => {
  render(<Logo />, { shell: { company: { ...shell.company, logo: { src: '/logo.webp' } } } });
  expect(screen.getByRole('img', { name: shell.company.brand })).toHaveAttribute(
    'src',
    '/logo.webp',
  );
  expect(screen.queryByText(shell.company.brand)).toBeNull();
});

test('a monogram stands in place of the ring', () => {
  const company = { ...shell.company, brand: 'Ørn Sikkerhed', monogram: true };
  const { container } = render(<Logo />, { shell: { company } });
  expect(container.querySelector('svg')).toBeNull();
  expect(container.querySelector('[data-letter]')).toHaveAttribute('data-letter', 'Ø');
});

test('the fortress names only the lines that are left', () => {
  const { container } = render(<Fortress lines={{ defensive: 'Watch' }} />);
  expect(container.querySelector('svg')).toHaveTextContent(/^Watch$/);
  expect(container.querySelector('[stroke*=awareness], [stroke*=offensive]')).toBeNull();
});

test('the error screen gives the hotline and a way home', async () => {
  // The site answers, so the fault is ours.
  vi.stubGlobal('fetch', async () => new Response());
  vi.stubGlobal('__reactRouterManifest', { version: 'this' });
  render(<ErrorScreen />);
  await elapse(0);
  const { error } = content.ui;
  const phone = content.site.phones.primary;
  expect(screen.getByRole('heading', { level: 1, name: error.title })).toBeVisible();
  expect(link(new RegExp(`^${error.hotline}.+24/7`)).href).toBe(
    `tel:${phone.replace(/[^+\d]/g, '')}`,
  );
  expect(link(error.home)).toHaveAttribute('href', '/');
});

test.each([
  [true, 1],
  [false, 0],
])('with hasSamples %s, the footer has %i sample notice', (hasSamples, count) => {
  render(<Footer />, { shell: { hasSamples } });
  expect(screen.queryAllByText(shell.footer.sampleNotice)).toHaveLength(count);
});
