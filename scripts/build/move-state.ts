import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { HTMLElement } from 'node-html-parser';
import { HASHED_FOLDER } from '../../build/hosting/rules';

const STREAM_CALL =
  /^window\.__reactRouterContext\.streamController\.(?:enqueue\((.*)\)|close\(\));$/s;

/**
 * Moves the loaders' data to a file, and returns its address. It is a quarter of a page's bytes,
 * and is not needed until the page hydrates.
 */
export async function moveState(page: HTMLElement, siteDir: string): Promise<string> {
  let state = '';
  for (const script of page.querySelectorAll('script')) {
    const call = STREAM_CALL.exec(script.rawText);
    if (!call) continue;
    state += JSON.parse(call[1] ?? '""') as string;
    script.remove();
  }
  if (!state) throw new Error('A page lacks the data of its loaders.');

  const hash = createHash('sha256').update(state).digest('hex').slice(0, 12);
  const address = `${HASHED_FOLDER}state-${hash}.json`;
  await writeFile(path.join(siteDir, address), state);
  return address;
}
