import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { Navbar } from '../../src/layout/navbar/navbar';
import { useDialogHistory } from '../../src/router/open-dialog';
import { elapse, render, shell } from '../support/render';

const navigation = {
  ...shell.navigation,
  services: 'Offer',
  allServices: 'Everything',
  contactInMenu: 'Write',
  buyerLinks: [],
  about: 'Firm',
  aboutLinks: [{ label: 'People', href: '/team' }],
};
const services = (...titles) => titles.map((title, index) => ({ id: title[0] + index, title }));
const menu = [
  { name: 'Attack', services: services('Phishing', 'Red team', 'Red alert') },
  { name: 'Defend', services: services('Help desk', 'Patching') },
];

function Page() {
  useDialogHistory();
  return <Navbar />;
}

const open = () => render(<Page />, { shell: { navigation, menu } });
// The wide bar comes first. Without styles, the phone's menu is there too.
const toggle = (name) => screen.getAllByText(name)[0].closest('summary');
const link = (name) => screen.getAllByRole('link', { name })[0];
const expanded = () =>
  [...document.querySelectorAll('details[open] > summary')].map(({ textContent }) => textContent);
const focused = () => document.activeElement.textContent;

async function opened() {
  const page = open();
  await page.user.click(toggle('Offer'));
  return page;
}

test('the bar is transparent up to 20 px of scrolling', () => {
  open();
  const atTop = [20, 21, 0].map((scrollY) => {
    vi.stubGlobal('scrollY', scrollY);
    fireEvent.scroll(window);
    return screen.getByRole('banner').hasAttribute('data-at-top');
  });
  expect(atTop).toEqual([true, false, true]);
});

test('a dropdown shows its links only while it is open', async () => {
  const { user } = open();
  expect(link(navigation.emergency)).toHaveAttribute('href', '/emergency');
  expect(link(navigation.contactInBar)).toHaveAttribute('href', '/contact');
  expect(link('Patching')).not.toBeVisible();

  await user.click(toggle('Offer'));
  const defend = within(screen.getByRole('list', { name: 'Defend' }));
  expect(defend.getByText('Patching')).toHaveAttribute('href', '/services/P1');
  expect(link('Everything')).toHaveAttribute('href', '/services');
  await user.click(toggle('Offer'));
  expect(link('Patching')).not.toBeVisible();
});

describe('the pointer', () => {
  test('opens after 100 ms, and has 300 ms to come back', async () => {
    const { user } = open();
    await user.hover(toggle('Offer'));
    await elapse(99);
    expect(expanded()).toEqual([]);
    await elapse(1);
    expect(expanded()).toEqual(['Offer']);

    await user.unhover(toggle('Offer'));
    await elapse(299);
    await user.hover(link('Phishing'));
    await elapse(1000);
    await user.unhover(link('Phishing'));
    await elapse(299);
    expect(expanded()).toEqual(['Offer']);
    await elapse(1);
    expect(expanded()).toEqual([]);
  });

  test('opens nothing in passing', async () => {
    const { user } = open();
    await user.hover(toggle('Offer'));
    await elapse(99);
    await user.unhover(toggle('Offer'));
    await elapse(100);
    expect(expanded()).toEqual([]);
  });

  test('opens one dropdown at a time, which a click after the hover leaves open', async () => {
    const { user } = open();
    for (const name of ['Offer', 'Firm']) {
      await user.hover(toggle(name));
      await elapse(100);
      expect(expanded()).toEqual([name]);
    }
    await user.click(toggle('Firm'));
    await elapse(1000);
    expect(expanded()).toEqual(['Firm']);
  });

  test('a tap opens, and a tap outside closes', async () => {
    const { user } = open();
    await user.pointer({ keys: '[TouchA]', target: toggle('Firm') });
    await elapse(1000);
    expect(expanded()).toEqual(['Firm']);
    await user.pointer({ keys: '[TouchA]', target: document.body });
    expect(expanded()).toEqual([]);
  });
});

describe('the keyboard', () => {
  test('the down arrow opens, and the arrows, Home and End move and wrap', async () => {
    const { user } = open();
    toggle('Offer').focus();
    const visited = [];
    for (const key of ['ArrowDown', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'End', 'Home']) {
      await user.keyboard(`{${key}}`);
      visited.push(focused());
    }
    expect(visited).toEqual(['Phishing', 'Write', 'Phishing', 'Red team', 'Write', 'Phishing']);
  });

  test.each([
    ['PA', 'Patching'],
    ['pp', 'Patching'],
    ['ppp', 'Phishing'],
    ['red a', 'Red alert'],
    ['z', 'Offer'],
    ['{Control>}p', 'Offer'],
  ])('typing %j leads to %s', async (keys, name) => {
    await (await opened()).user.keyboard(keys);
    expect(focused()).toBe(name);
  });

  test.each([
    [999, 'Phishing'],
    [1000, 'Help desk'],
  ])('p and, %i ms later, h lead to %s', async (pause, name) => {
    const { user } = await opened();
    await user.keyboard('p');
    await elapse(pause);
    await user.keyboard('h');
    expect(focused()).toBe(name);
  });

  test.each([
    ['{ArrowDown}{Escape}', 'Offer'],
    ['{End}{Tab}', 'Firm'],
  ])('%s closes, with the focus on %s', async (keys, name) => {
    await (await opened()).user.keyboard(keys);
    expect(expanded()).toEqual([]);
    expect(focused()).toBe(name);
  });
});

test('following a link closes the dropdown, also to the page that is open', async () => {
  const { user, location } = open();
  for (let time = 0; time < 2; time++) {
    await user.click(toggle('Firm'));
    await user.click(link('People'));
    expect(location().pathname).toBe('/team');
    expect(expanded()).toEqual([]);
  }
});

test("the phone's menu lists the links of the bar", () => {
  const { container } = open();
  const phoneMenu = screen.getByRole('img', { name: navigation.menu }).closest('details');
  const addresses = (root) => new Set([...root.querySelectorAll('a')].map((a) => a.pathname));
  expect(addresses(phoneMenu).add('/').add('/emergency')).toEqual(addresses(container));
});
