import { createStore } from '@mantine/store';
import { BUILD_RECORD, digestContent } from './digest.ts';
import type { Commit } from './git-host.ts';
import type { Repository, Snapshot } from './repository.ts';

type PublishingStatus = 'live' | 'publishing' | 'late' | 'unknown' | 'local';

const POLL_INTERVAL = 10_000;
const PATIENCE = 10 * 60_000;

async function readBuiltDigest(): Promise<string> {
  const signal = AbortSignal.timeout(POLL_INTERVAL);
  const response = await fetch(BUILD_RECORD, { cache: 'no-store', signal });
  return ((await response.json()) as { content: string }).content;
}

/** Follows the latest saves, and whether the site that serves the editor was built from them. */
export function watchPublishing(repository: Repository, isLocal: boolean) {
  const store = createStore<{ status?: PublishingStatus; saves: Commit[] }>({ saves: [] });
  let saved: Promise<{ digest: string; saves: Commit[]; savedAt: number }> | undefined;

  async function describe({ commit, files }: Snapshot) {
    const saves = await repository.host.listCommits(commit).catch(() => []);
    const own = [...files].flatMap(([path, { sha, isLink }]) => (isLink ? [] : { path, sha }));
    return { saves, digest: await digestContent(own), savedAt: saves[0]?.time ?? Date.now() };
  }

  async function readStatus(digest: string, savedAt: number): Promise<PublishingStatus> {
    if (isLocal) return 'local';
    if ((await readBuiltDigest()) === digest) return 'live';
    return Date.now() - savedAt < PATIENCE ? 'publishing' : 'late';
  }

  async function update(): Promise<void> {
    const asked = saved;
    if (!asked) return;
    const { digest, saves, savedAt } = await asked;
    const status = await readStatus(digest, savedAt).catch(() => 'unknown' as const);
    const old = store.getState();
    const isNews = status !== old.status || saves !== old.saves;
    if (asked === saved && isNews) store.setState({ status, saves });
  }

  repository.subscribe(({ snapshot }) => {
    saved = snapshot && describe(snapshot);
    void update();
  });
  setInterval(() => document.hidden || update(), POLL_INTERVAL);
  return { getState: store.getState, subscribe: store.subscribe };
}

export type Publishing = ReturnType<typeof watchPublishing>;
