import {
  allPaths,
  contents,
  expect,
  expectNoSidewaysScroll,
  templatePaths,
  test,
} from '../support/browser';

/** The words that stand on two lines, other than at a hyphen or a soft one. */
function brokenWords() {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) {
    const text = walker.currentNode;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\u00ad)[\p{L}\d@.]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      // What only a screen reader is given stands in a box of one pixel.
      if (lines.size > 1 && text.parentElement.offsetWidth > 1) broken.push(word);
    }
  }
  return broken;
}

// The layout needs no scripts, and they take most of a visit's time.
// A route would turn the cache off, and the fonts would be fetched for every page.
let browser;
test.beforeEach(async ({ page, context }) => {
  browser = await context.newCDPSession(page);
  await browser.send('Network.enable');
  await browser.send('Network.setBlockedURLs', { urls: ['*.js'] });
});
// These settings would outlast the test in a tab that is reused.
test.afterEach(({ page }) => page.close());

async function layOut(page, path) {
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  await page.evaluate(() =>
    Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => {}),
  );
}

test('every page fits 320 px, and breaks a word only at a joint', async ({ page }) => {
  test.setTimeout(allPaths.length * 5000);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of allPaths) {
    await layOut(page, path);
    await expectNoSidewaysScroll(page);
    expect.soft(await page.evaluate(brokenWords), path).toEqual([]);
  }
});

test('nothing scrolls sideways at 200% text size', async ({ page }) => {
  test.slow();
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  const widths = [360, 1280];
  for (const path of contents.flatMap(templatePaths)) {
    await layOut(page, path);
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    // Each page starts at the width where the last one ended.
    for (const width of widths.reverse()) {
      await page.setViewportSize({ width, height: 800 });
      await expectNoSidewaysScroll(page);
    }
  }
});
