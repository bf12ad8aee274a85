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

const POLL_INTERVAL = 3000;
const MAX_POLL_INTERVAL = 120_000;
const SYMBOLIC_LINK = '120000';

const isText = ({ path, size, mode }: TreeEntry): boolean =>
  !/^\/(images|fonts|files)\//.test(path.slice(DATA.length)) &&
  size <= MAX_BYTES &&
  mode !== SYMBOLIC_LINK;

/** A file's text as Sveltia hands it to a format: trimmed, and with Unix line ends. */
export function readText(snapshot: Snapshot | undefined, path: string): string | undefined {
  const bytes = snapshot?.files.get(path)?.bytes;
  return bytes && new TextDecoder().decode(bytes).trim().replace(/\r\n?/g, '\n');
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

  return { host, refresh, poll, getSnapshot, subscribe: store.subscribe };
}

export type Repository = ReturnType<typeof createRepository>;
