import { toHex } from '@exodus/bytes/hex.js';
import { IGNORED_FILES } from '../../content/load/ignored-files.ts';

/** Where a site with an editor says what it was built from, as `{ "content": digest }`. */
export const BUILD_RECORD = '/admin.json';

/** Names one state of the content folder, from each file's path and Git blob id, and reveals neither. */
export async function digestContent(files: { path: string; sha?: string }[]): Promise<string> {
  const lines = files
    .filter(({ path }) => !path.split('/').some((name) => IGNORED_FILES.test(name)))
    .map(({ path, sha }) => `${sha} ${path.normalize()}`)
    .sort();
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(lines.join('\n')));
  return toHex(new Uint8Array(digest));
}
