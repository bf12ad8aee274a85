import { cp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { serveEditor } from '../build/editor/serve-editor';
import { contentDir, getContent } from '../src/content/.server/content';
import { growContent } from './grow-content';
import { markIfMissed, median, repeat, table } from './report';

const ARTICLES = 300;
const IDLE_SECONDS = 15;
/** The browser collects its garbage once, in the first seconds after typing. */
const SETTLE_SECONDS = 20;
const TARGETS = { growth: 1.3, idlePercent: 2 };

const PARAGRAPH = 'A log is worth keeping when somebody would read it after an incident. '.repeat(
  6,
);
/** Some 3,000 words. */
const LONG_ARTICLE = `---\ntitle: A long article\ndescription: For the benchmark.\ndate: 2025-01-01\n---\n
${Array.from({ length: 10 }, (_, part) => `## Part ${part}\n\n${`${PARAGRAPH}\n\n`.repeat(4)}`).join('')}End`;

/** Processor time is summed over all of the browser's processes, so that the worker counts. */
async function measureSession(browser: Browser, url: string, runs: number) {
  const session = await browser.newBrowserCDPSession();
  async function measureSeconds(action: () => Promise<unknown>): Promise<number> {
    const read = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo;
    const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
    await action();
    return (await read()).reduce(
      (sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0),
      0,
    );
  }

  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(180_000);
  await page.goto(`${url}admin#/collections/insights/entries/long`);
  await page.getByRole('group', { name: 'Site check' }).waitFor();
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  await page.locator('.field[data-key-path=title]').waitFor();
  while (!(await text.count()))
    await page
      .locator('.pane .placeholder')
      .first()
      .scrollIntoViewIfNeeded({ timeout: 500 })
      .catch(() => undefined);
  await text.press('ControlOrMeta+End');
  const preview = page.getByTitle('Content Preview').contentFrame().locator('body');

  let typed = 'End';
  async function typeKey(): Promise<void> {
    typed += 'x';
    await page.keyboard.press('x');
    // Playwright's own polling for a text would cost as much as what is measured.
    await preview.evaluate(async (body, wanted) => {
      while (!body.textContent.includes(wanted)) await new Promise((go) => setTimeout(go, 50));
    }, typed);
    // Long enough for the page to be painted, and for Sveltia to back the draft up.
    await sleep(400);
  }
  // The first keys also compile the code.
  await repeat(3, typeKey);
  const key = median(await repeat(runs * 3, () => measureSeconds(typeKey)));
  await text.blur();
  await sleep(SETTLE_SECONDS * 1000);
  const idle = await measureSeconds(() => sleep(IDLE_SECONDS * 1000));
  await page.close();
  return { key, idlePercent: (idle / IDLE_SECONDS) * 100 };
}

export async function measureEditor(
  browser: Browser,
  scratch: string,
  runs: number,
): Promise<string> {
  const dir = path.join(scratch, 'editor-content');
  const { code } = (await getContent()).language;
  await cp(contentDir(), dir, { recursive: true });
  await writeFile(path.join(dir, code, 'insights/long.md'), LONG_ARTICLE);
  // No site runs beside it, so the preview lacks the site's own drawings.
  const server = await serveEditor(dir, 0, 'http://localhost:0');
  try {
    const url = server.resolvedUrls?.local[0] ?? '';
    const few = await measureSession(browser, url, runs);
    await growContent(dir, 'insights', ARTICLES);
    const many = await measureSession(browser, url, runs);
    const growth = many.key / few.key;
    const showIdle = ({ idlePercent }: typeof few) =>
      markIfMissed(`${idlePercent.toFixed(1)} %`, idlePercent < TARGETS.idlePercent);
    return table(
      "The editor's processor time (✗ misses its target)",
      ['', 'This site', `With ${ARTICLES} articles`],
      [
        [
          'A key in a long article, until it is previewed',
          `${few.key.toFixed(2)} s`,
          markIfMissed(
            `${many.key.toFixed(2)} s (${growth.toFixed(2)} ×)`,
            growth <= TARGETS.growth,
          ),
        ],
        ['Idle, of one core', showIdle(few), showIdle(many)],
      ],
    );
  } finally {
    await server.close();
  }
}
