import { createHash } from 'node:crypto';
import { brotliCompressSync } from 'node:zlib';
import type { Browser, Response } from '@playwright/test';
import { openFreshTab, openFully, PHONE } from './first-visit';

const QUIET_MS = 300;
const WITH_A_FORM = /\/(contact|careers|emergency|quote)$/;

/** The site gives a character set for text and nothing else, and a host compresses text. */
export const isCompressed = (contentType = ''): boolean => contentType.includes('charset');

const compressed = new Map<string, Buffer>();

/** A response's body as the budgets count it: text is brotli at quality 11, which is slow. */
export function encode(body: Buffer, contentType?: string): Buffer {
  if (!isCompressed(contentType)) return body;
  const key = createHash('sha1').update(body).digest('hex');
  const encoded = compressed.get(key) ?? brotliCompressSync(body);
  compressed.set(key, encoded);
  return encoded;
}

/** In bytes. Inline scripts count as HTML. */
interface Weight {
  javascript: number;
  total: number;
}

export function getWeightBudget(address: string): Weight {
  return { javascript: WITH_A_FORM.test(address) ? 175_000 : 145_000, total: 250_000 };
}

/** What a first visit on a phone loads when the visitor does nothing, and all of it as `text`. */
export async function measurePageWeight(
  browser: Browser,
  url: string,
): Promise<Weight & { text: string }> {
  const page = await openFreshTab(browser, PHONE);
  // A file that is preloaded and then used is requested twice, and sent once.
  const responses = new Map<string, Promise<Response | null>>();
  page.on('request', (request) => responses.set(request.url(), request.response()));

  try {
    await openFully(page, url);
    let seen = 0;
    while (seen < responses.size) {
      seen = responses.size;
      await page.waitForTimeout(QUIET_MS);
    }

    const loaded = { javascript: 0, total: 0, text: '' };
    for (const response of await Promise.all(responses.values())) {
      if (!response) continue;
      const [body, type] = [await response.body(), response.headers()['content-type']];
      const bytes = encode(body, type).length;
      loaded.total += bytes;
      if (type?.includes('javascript')) loaded.javascript += bytes;
      if (isCompressed(type)) loaded.text += body.toString();
    }
    return loaded;
  } finally {
    await page.close();
  }
}
