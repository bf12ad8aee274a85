import type { Content } from '../../schemas/content/files.ts';
import { readContent, type Reading } from './read/read-content.ts';

// Vite loads this module three times in one process: for its own configuration, for the routes and
// for the loaders. They share one reading, so that it is made once and forgotten everywhere.
const shared = globalThis as { contentReading?: Promise<Reading> };

export function contentDir(): string {
  return process.env.CONTENT_DIR ?? 'src/data';
}

export function getReading(): Promise<Reading> {
  return (shared.contentReading ??= readContent(contentDir()));
}

export function forgetReading(): void {
  delete shared.contentReading;
}

/** Rejects with an error whose message lists every fault. */
export async function getContent(): Promise<Content> {
  return (await getReading()).content;
}
