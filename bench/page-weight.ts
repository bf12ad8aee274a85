import type { Browser, Request, ViewportSize } from '@playwright/test';
import { newVisitor, openFully, PHONE } from './first-visit';

const QUIET_MS = 500;
const WITH_A_FORM = /\/(contact|careers|emergency|quote)$/;

/** Bytes of response bodies as served, which for text is brotli. Inline scripts count as HTML. */
interface Weight {
  javascript: number;
  total: number;
}

export function weightBudget(address: string): Weight {
  return { javascript: WITH_A_FORM.test(address) ? 185_000 : 155_000, total: 270_000 };
}

/** What a first visit loads when the visitor does nothing. */
export async function pageWeight(
  browser: Browser,
  url: string,
  viewport: ViewportSize = PHONE,
): Promise<Weight> {
  const page = await newVisitor(browser, viewport);
  const requests: Request[] = [];
  page.on('request', (request) => requests.push(request));

  try {
    await openFully(page, url);
    let seen = 0;
    while (seen < requests.length) {
      seen = requests.length;
      await page.waitForTimeout(QUIET_MS);
    }
    return await weigh(requests);
  } finally {
    await page.close();
  }
}

async function weigh(requests: Request[]) {
  const weight = { javascript: 0, total: 0 };
  // A file that is preloaded and then used is requested twice, and sent once.
  for (const request of new Map(requests.map((each) => [each.url(), each])).values()) {
    const headers = (await request.response())?.headers() ?? {};
    const bytes = Number(headers['content-length'] ?? 0);
    weight.total += bytes;
    if (headers['content-type']?.includes('javascript')) weight.javascript += bytes;
  }
  return weight;
}
