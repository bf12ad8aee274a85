import type { Files } from './site.ts';

interface Backend {
  name: string;
  repo: string;
  api_root: string;
}

/** Where Sveltia keeps the token. */
export const ACCOUNT = 'sveltia-cms.user';

/** The downloads that may hold an encryption key, which the pipeline reads. */
export const KEY_FILE = /\/files\/.*\.(asc|gpg|key|pgp|pub|txt)$/i;

const downloaded = new Map<string, string>();

/** GitHub and Gitea answer this alike. */
async function download({ api_root, repo }: Backend, sha: string): Promise<string> {
  if (!downloaded.has(sha)) {
    const { token } = JSON.parse(localStorage.getItem(ACCOUNT) ?? '{}') as { token?: string };
    const headers = { Authorization: `token ${token}` };
    const answer = await fetch(`${api_root}/repos/${repo}/git/blobs/${sha}`, { headers });
    downloaded.set(sha, atob(((await answer.json()) as { content?: string }).content ?? ''));
  }
  return downloaded.get(sha) ?? '';
}

const awaitResult = <Value>(request: IDBRequest<Value>): Promise<Value> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Sveltia has no call for the files that it has read, and no event for a deletion. It keeps them
 * in this store, up to date with every commit.
 */
export async function readSavedFiles(backend: Backend): Promise<Files> {
  const connection = await awaitResult(indexedDB.open(`${backend.name}:${backend.repo}`));
  const store = connection.transaction('file-cache').objectStore('file-cache');
  const reading = Promise.all([awaitResult(store.getAllKeys()), awaitResult(store.getAll())]);
  connection.close();
  const [paths, records] = await reading;
  const files = records.map(async ({ sha, text }: { sha: string; text?: string }, index) => {
    const path = String(paths[index]);
    return [path, KEY_FILE.test(path) ? await download(backend, sha) : (text ?? '')];
  });
  return Object.fromEntries(await Promise.all(files));
}
