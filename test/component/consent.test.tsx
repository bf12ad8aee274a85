import { cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  breakStorage,
  button,
  content,
  dialogSettled,
  elapse,
  render,
  serveJson,
  shell,
} from '../support/render';

const KEY = 'user_site_preferences';
const CATEGORIES = ['necessary', 'functional', 'analytics', 'marketing'];
const NECESSARY = '{"necessary":true,"functional":false,"analytics":false,"marketing":false}';
const ANALYTICS = '{"necessary":true,"functional":false,"analytics":true,"marketing":false}';
const ALL = '{"necessary":true,"functional":true,"analytics":true,"marketing":true}';

const { banner: bannerLabels, dialog: labels } = content.consent;

const banner = () => screen.queryByRole('region', { name: bannerLabels.label });
const dialog = () => screen.queryByRole('dialog', { name: labels.title });
const getSwitch = (category) => screen.getByLabelText(labels.categories[category].title);
const switchedOn = () => CATEGORIES.filter((category) => getSwitch(category).checked);

/** The stored choice is read when its module loads, so each page load imports that afresh. */
async function loadPage(wait = 1500, changes = {}) {
  vi.resetModules();
  const { Consent, openPreferences } = await import('../../src/consent/consent');
  const { whenAllowed } = await import('../../src/consent/storage');
  const { ShellContext } = await import('../../src/router/shell-context');
  serveJson({ '/consent-dialog.json': labels });
  const { user } = render(
    <ShellContext value={{ ...shell, ...changes }}>
      <button onClick={openPreferences}>Reopen</button>
      <Consent />
    </ShellContext>,
  );
  await elapse(wait);

  async function press(name) {
    await user.click(button(name));
    await dialogSettled();
  }
  return { user, press, whenAllowed };
}

async function inAnotherTab(value) {
  if (value) localStorage.setItem(KEY, value);
  else localStorage.clear();
  fireEvent(window, new StorageEvent('storage', { key: value ? KEY : null }));
  await dialogSettled();
}

describe('the banner', () => {
  test('never appears once the owner has removed it', async () => {
    await loadPage(5000, { banner: undefined });
    expect(banner()).toBeNull();
  });

  test('appears after 1500 ms, takes no focus and stores nothing', async () => {
    await loadPage(1499);
    expect(banner()).toBeNull();
    await elapse(1);
    expect(banner()).toBeVisible();
    expect(document.body).toHaveFocus();
    expect(localStorage).toHaveLength(0);
  });

  test.each([
    ['acceptAll', ALL],
    ['necessaryOnly', NECESSARY],
    ['dismiss', null],
  ])('%s closes it and stores %s', async (action, stored) => {
    const { press } = await loadPage();
    await press(bannerLabels[action]);
    await elapse(60_000);
    expect(banner()).toBeNull();
    expect(localStorage.getItem(KEY)).toBe(stored);
  });

  test('stays away after a choice, in which necessary always reads as true', async () => {
    localStorage.setItem(KEY, ANALYTICS.replace('true', 'false'));
    const { press } = await loadPage();
    expect(banner()).toBeNull();
    await press('Reopen');
    expect(switchedOn()).toEqual(['necessary', 'analytics']);
  });

  test.each(['{"necessary', 'null', '[]', '{"analytics":true}', ALL.replace(/true}/, '"yes"}')])(
    'asks again when %s is stored, and allows nothing meanwhile',
    async (stored) => {
      localStorage.setItem(KEY, stored);
      const start = vi.fn();
      (await loadPage()).whenAllowed('analytics', start);
      expect(banner()).toBeVisible();
      expect(start).not.toHaveBeenCalled();
      expect(localStorage.getItem(KEY)).toBe(stored);
    },
  );
});

describe('the dialog', () => {
  test.each([
    [768, 'Drawer'],
    [767, 'Modal'],
  ])('at %i px is a %s', async (width, kind) => {
    vi.stubGlobal('innerWidth', width);
    await (await loadPage()).press(bannerLabels.preferences);
    expect(dialog()).toHaveClass(`mantine-${kind}-content`);
  });

  test('saves the switches, of which necessary is locked, and closes with the banner', async () => {
    const { user, press } = await loadPage();
    await press(bannerLabels.preferences);
    expect(getSwitch('necessary')).toBeDisabled();
    await user.click(getSwitch('analytics'));
    expect(localStorage).toHaveLength(0);
    await press(labels.save);
    expect(localStorage.getItem(KEY)).toBe(ANALYTICS);
    expect([banner(), dialog()]).toEqual([null, null]);
  });

  test.each([
    ['Cancel', (user) => user.click(button(labels.cancel))],
    ['its close button', (user) => user.click(button(labels.close))],
    ['Escape', (user) => user.keyboard('{Escape}')],
  ])('closed by %s, discards the switches and gives the focus back', async (_, close) => {
    const { user, press } = await loadPage();
    await press(bannerLabels.preferences);
    await user.click(getSwitch('marketing'));
    await close(user);
    await dialogSettled();
    expect(dialog()).toBeNull();
    expect(button(bannerLabels.preferences)).toHaveFocus();
    expect(localStorage).toHaveLength(0);

    await press(bannerLabels.preferences);
    expect(switchedOn()).toEqual(['necessary']);
  });
});

describe('the storage', () => {
  test.each([
    ['blocked', ['getItem', 'setItem', 'removeItem']],
    ['full', ['setItem']],
  ])('when %s, the choice holds through a reload', async (_state, broken) => {
    breakStorage(...broken);
    await (await loadPage()).press(bannerLabels.acceptAll);
    expect(banner()).toBeNull();

    cleanup();
    const { press } = await loadPage();
    expect(banner()).toBeNull();
    await press('Reopen');
    expect(switchedOn()).toEqual(CATEGORIES);
  });

  test('when full, a withdrawn consent does not stay stored', async () => {
    localStorage.setItem(KEY, ANALYTICS);
    breakStorage('setItem');
    const { user, press } = await loadPage();
    await press('Reopen');
    await user.click(getSwitch('analytics'));
    await press(labels.save);
    expect(localStorage).toHaveLength(0);
    expect(banner()).toBeNull();
    await press('Reopen');
    expect(switchedOn()).toEqual(['necessary']);
  });

  test('a save in another tab closes the banner and dialog, and clearing asks again', async () => {
    const { user, press } = await loadPage();
    await press(bannerLabels.preferences);
    await user.click(getSwitch('marketing'));
    await inAnotherTab(ANALYTICS);
    expect([banner(), dialog()]).toEqual([null, null]);
    await press('Reopen');
    expect(switchedOn()).toEqual(['necessary', 'analytics']);
    await inAnotherTab(null);
    expect(banner()).toBeVisible();
  });
});

describe('with an analytics service', () => {
  const SERVICE = 'https://stats.example/api/event';
  const { dataset } = document.documentElement;

  async function reloadWith(service) {
    cleanup();
    dataset.analytics = service;
    const page = await loadPage();
    const start = vi.fn();
    page.whenAllowed('analytics', start)();
    return { ...page, isAllowed: start.mock.calls.length > 0 };
  }

  afterEach(() => delete dataset.analytics);

  test('a yes from before it was set is asked again, and a no stands', async () => {
    localStorage.setItem(KEY, ALL);
    expect((await reloadWith(SERVICE)).isAllowed).toBe(false);
    expect(banner()).toBeVisible();
    localStorage.setItem(KEY, NECESSARY);
    await reloadWith(SERVICE);
    expect(banner()).toBeNull();
  });

  test('a second key says what the visitor was told, and when', async () => {
    await (await reloadWith(SERVICE)).press(bannerLabels.acceptAll);
    expect(localStorage.getItem(KEY)).toBe(ALL);
    const { analyticsService, time } = JSON.parse(localStorage.getItem('user_site_consent'));
    expect(analyticsService).toBe(SERVICE);
    expect(Date.now() - Date.parse(time)).toBeLessThan(1000);
  });

  test.each([[[]], [['setItem']]])(
    'a yes holds for that service alone (broken: %j)',
    async (broken) => {
      breakStorage(...broken);
      await (await reloadWith(SERVICE)).press(bannerLabels.acceptAll);
      expect((await reloadWith(SERVICE)).isAllowed).toBe(true);
      expect(banner()).toBeNull();
      expect((await reloadWith('https://other.example/matomo.php')).isAllowed).toBe(false);
      expect(banner()).toBeVisible();
    },
  );
});

describe('whenAllowed', () => {
  test('starts once for each consent, and stops at each withdrawal', async () => {
    const { press, whenAllowed } = await loadPage();
    const log = [];
    const stopWaiting = whenAllowed('analytics', () => {
      log.push('start');
      return () => log.push('stop');
    });
    expect(log).toEqual([]);

    await press(bannerLabels.acceptAll);
    await inAnotherTab(ANALYTICS);
    expect(log).toEqual(['start']);
    for (const choice of [NECESSARY, NECESSARY, ALL, null]) await inAnotherTab(choice);
    stopWaiting();
    await inAnotherTab(ALL);
    expect(log).toEqual(['start', 'stop', 'start', 'stop']);
  });

  test('stops on coming back to a cached page, if the consent was withdrawn meanwhile', async () => {
    localStorage.setItem(KEY, ANALYTICS);
    const stop = vi.fn();
    (await loadPage(0)).whenAllowed('analytics', () => stop);
    localStorage.setItem(KEY, NECESSARY);
    fireEvent(window, new PageTransitionEvent('pageshow', { persisted: true }));
    expect(stop).toHaveBeenCalledOnce();
  });

  test('its cleanup stops what it started, once', async () => {
    localStorage.setItem(KEY, ANALYTICS);
    const stop = vi.fn();
    const cleanUp = (await loadPage(0)).whenAllowed('analytics', () => stop);
    cleanUp();
    expect(stop).toHaveBeenCalledOnce();
    cleanUp();
    await inAnotherTab(NECESSARY);
    expect(stop).toHaveBeenCalledOnce();
  });

  test.each([
    [null, ['necessary']],
    [ANALYTICS, ['necessary', 'analytics']],
  ])('with %s stored, starts %j at once', async (stored, allowed) => {
    if (stored) localStorage.setItem(KEY, stored);
    const { whenAllowed } = await loadPage(0);
    const started = [];
    for (const category of CATEGORIES) whenAllowed(category, () => started.push(category));
    await inAnotherTab(NECESSARY);
    expect(started).toEqual(allowed);
  });
});
