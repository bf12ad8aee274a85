import { createStore } from '@mantine/store';
import { MAX_BYTES } from '../../content/load/read-file.ts';
import { DATA } from '../setup.ts';
import type { GitHost, TreeEntry } from './git-host.ts';

export interface RepositoryFile {
  sha: string;
  size: number;
  isLink: boolean;
  /** Pictures and downloads have none: they are read when needed, with `host.readFile`. */
  bytes?: Uint8Array;
}

/** The content folder at one commit. */
export interface Snapshot {
  commit: string;
  /** By their path from the repository's root. An unchanged file keeps its object. */
  files: Map<string, RepositoryFile>;
}

/** New contents by path. A text is as `readText` gives it, and undefined deletes the file. */
export type Contents = Map<string, Uint8Array | string | undefined>;

const POLL_INTERVAL = 3000;
const MAX_POLL_INTERVAL = 120_000;
const SYMBOLIC_LINK = '120000';

const isText = ({ path, size, mode }: TreeEntry): boolean =>
  !/^\/(images|fonts|files)\//.test(path.slice(DATA.length)) &&
  size <= MAX_BYTES &&
  mode !== SYMBOLIC_LINK;

/** A file's text as Sveltia hands it to a format: trimmed, and with Unix line ends. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes).trim().replace(/\r\n?/g, '\n');

export function readText(snapshot: Snapshot | undefined, path: string): string | undefined {
  const bytes = snapshot?.files.get(path)?.bytes;
  return bytes && decodeText(bytes);
}

/** The one owner of the repository's files as they are now. It downloads only what has changed. */
export function createRepository(host: GitHost) {
  const store = createStore<{ snapshot?: Snapshot }>({});
  const getSnapshot = () => store.getState().snapshot;

  async function load(): Promise<Snapshot> {
    const [old, commit] = [getSnapshot(), await host.readHead()];
    if (old?.commit === commit) return old;
    const tree = (await host.listFiles(commit)).filter(({ path }) => path.startsWith(`${DATA}/`));
    const findKept = ({ path, sha }: TreeEntry) =>
      old?.files.get(path)?.sha === sha ? old.files.get(path) : undefined;
    const contents = await host.readFiles(
      tree.filter((entry) => isText(entry) && !findKept(entry)),
      commit,
    );
    const files = tree.map((entry): [string, RepositoryFile] => {
      const { path, sha, size, mode } = entry;
      const file = { sha, size, isLink: mode === SYMBOLIC_LINK, bytes: contents.get(sha) };
      return [path, findKept(entry) ?? file];
    });
    const snapshot = { commit, files: new Map(files) };
    store.setState({ snapshot });
    return snapshot;
  }

  let running: Promise<unknown> = Promise.resolve();
  let queued: Promise<Snapshot> | undefined;

  /** Asks the host anew: a request that is under way may have missed the newest commit. */
  function refresh(): Promise<Snapshot> {
    if (queued) return queued;
    queued = running.then(() => {
      queued = undefined;
      return load();
    });
    running = queued.catch(() => undefined);
    return queued;
  }

  /** Commits what was worked out from `base`. It overwrites nothing that was saved since. */
  async function commit(base: Snapshot, message: string, contents: Contents): Promise<void> {
    const changes = [...contents].map(([path, content]) => ({
      path,
      sha: base.files.get(path)?.sha,
      bytes: typeof content === 'string' ? new TextEncoder().encode(`${content}\n`) : content,
    }));
    await host.commit(base.commit, message, changes).catch((cause: Error) => {
      throw new Error(`That could not be saved. Try again. ${cause.message}`, { cause });
    });
    await refresh();
  }

  /** Sveltia has no event for a deletion, an upload or a colleague's commit. */
  function poll(delay = POLL_INTERVAL): void {
    setTimeout(async () => {
      try {
        if (getSnapshot() && !document.hidden) await refresh();
        poll();
      } catch {
        // GitHub locks out a client that keeps trying an expired token.
        poll(Math.min(delay * 2, MAX_POLL_INTERVAL));
      }
    }, delay);
  }

  return { host, refresh, commit, poll, getSnapshot, subscribe: store.subscribe };
}

export type Repository = ReturnType<typeof createRepository>;
