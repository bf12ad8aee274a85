import type { Finding } from '../findings.ts';
import { groupBy } from '../values.ts';

interface PromisePage {
  title: string;
  /** The page where the promises can be read. */
  address: string;
  /** Each is a sentence with its translations, which one tick confirms. */
  promises: [Finding, ...Finding[]][];
}

/** The promises among the findings, by page. The page with the most dangerous one comes first. */
export function groupPromises(findings: Finding[]): PromisePage[] {
  const all = findings.filter(({ promise }) => promise);
  return groupBy(all, ({ values }) => values.entry).map((page) => ({
    title: String(page[0].values.title),
    address: String(page[0].values.address),
    promises: groupBy(page, ({ values }) => values.sentence).sort(
      ([a], [b]) => (a.line ?? 0) - (b.line ?? 0),
    ),
  }));
}
