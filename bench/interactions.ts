import type { Page } from '@playwright/test';
import type { Content } from '../src/content/kinds/content';

const TYPING = { delay: 120 };

export interface Interaction {
  name: string;
  address: string;
  /** Waits for the effect where it can, so that a click that does nothing fails the run. */
  perform: (page: Page) => Promise<void>;
}

export function listInteractions({ ui, forms, services }: Content): Interaction[] {
  return [
    {
      name: 'Open the Services menu',
      address: '/',
      async perform(page) {
        const bar = page.getByRole('banner');
        await bar.locator('summary', { hasText: ui.navigation.services }).first().click();
        await bar.getByRole('link', { name: ui.navigation.allServices }).waitFor();
      },
    },
    {
      name: 'Choose a tab',
      address: '/services',
      async perform(page) {
        const tab = page.getByRole('tab').nth(1);
        await tab.click();
        await tab.and(page.getByRole('tab', { selected: true })).waitFor();
      },
    },
    {
      name: 'Move a carousel',
      address: '/',
      perform: (page) => page.getByRole('button', { name: ui.carousel.next }).first().click(),
    },
    {
      name: 'Type in the contact form',
      address: '/contact',
      async perform(page) {
        const field = page.getByRole('textbox', { name: forms.sender.name }).first();
        await field.click();
        await field.pressSequentially('Karen Holm Jensen', TYPING);
      },
    },
    {
      name: 'Open the search and type',
      address: '/',
      async perform(page) {
        await page.keyboard.press('Control+k');
        const field = page.getByRole('dialog').locator('input');
        await field.pressSequentially(services[0]?.title ?? '', TYPING);
      },
    },
  ];
}
