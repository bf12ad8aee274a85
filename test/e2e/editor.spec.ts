// One spec file, so that its tests run in one worker and share one running editor.
// From `mistakes` on, they break or replace the content.
import { expect } from '@playwright/test';
import './editor/everyday';
import './editor/writing';
import './editor/languages';
import './editor/concurrent';
import './editor/mistakes';
import './editor/site-check';
import './editor/new-firm';
import { test } from './editor/fixture';

test.describe.configure({ mode: 'default', timeout: 180_000 });

test('the site has no editor unless its settings ask for one', async ({ request }) => {
  expect((await request.get('/admin')).status()).toBe(404);
});
