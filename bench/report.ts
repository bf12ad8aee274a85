import { markdownTable } from 'markdown-table';

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** One run at a time, since two at once would slow each other. */
export async function repeat<Result>(runs: number, run: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < runs) results.push(await run());
  return results;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

export function markIfMissed(figure: string | number, meetsTarget: boolean): string {
  return meetsTarget ? String(figure) : `**${figure} ✗**`;
}

/** Markdown, padded so that it also reads well in a terminal. */
export function table(title: string, header: string[], rows: string[][]): string {
  return `## ${title}\n\n${markdownTable([header, ...rows])}\n`;
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
