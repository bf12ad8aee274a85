import { toBase64 } from '@exodus/bytes/base64.js';
import { DATA } from '../setup.ts';

/** Where the repository is, in the terms of Sveltia's `backend` option. */
interface Backend {
  name: 'github' | 'gitea';
  repo: string;
  api_root: string;
  branch?: string;
}

export interface TreeEntry {
  type: string;
  mode: string;
  path: string;
  sha: string;
  size: number;
}

export interface Commit {
  id: string;
  parent?: string;
  title: string;
  author: string;
  time: number;
}

interface FileChange {
  path: string;
  /** Without them, the file is deleted. */
  bytes?: Uint8Array;
  /** Of the file that is replaced, if there is one. */
  sha?: string;
}

const LISTED_COMMITS = 30;
const TITLE_LENGTH = 100;

/** How many files a host returns in one answer. */
const BATCH = { gitea: 30, github: 200 };

const fromBase64 = (content: string) => Uint8Array.from(atob(content), (it) => it.charCodeAt(0));

/** Reads and changes the repository through the API of GitHub or Gitea. */
export function connectGitHost(backend: Backend, getToken: () => string | undefined) {
  const repository = `/repos/${backend.repo}`;
  let { branch } = backend;

  async function send(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = {
      Authorization: `token ${getToken()}`,
      ...(init.body && { 'Content-Type': 'application/json' }),
    };
    const response = await fetch(backend.api_root + path, { cache: 'no-cache', headers, ...init });
    if (!response.ok) throw new Error(`The repository answered with error ${response.status}.`);
    return response;
  }
  const call = async <Body>(path: string, init?: RequestInit) =>
    (await (await send(path, init)).json()) as Body;
  const post = <Body>(path: string, body: object) =>
    call<Body>(path, { method: 'POST', body: JSON.stringify(body) });

  /** The id of the branch's newest commit. */
  async function readHead(): Promise<string> {
    branch ??= (await call<{ default_branch: string }>(repository)).default_branch;
    type Branch = { commit: { id?: string; sha: string } };
    const { commit } = await call<Branch>(`${repository}/branches/${branch}`);
    return commit.id ?? commit.sha;
  }

  async function listFiles(commit: string, page = 1): Promise<TreeEntry[]> {
    const { tree, truncated } = await call<{ tree: TreeEntry[] | null; truncated?: boolean }>(
      `${repository}/git/trees/${commit}?recursive=1&page=${page}`,
    );
    const hasMore = tree && truncated && backend.name === 'gitea';
    const rest = hasMore ? await listFiles(commit, page + 1) : [];
    return [...(tree ?? []).filter(({ type }) => type === 'blob'), ...rest];
  }

  async function readFile(path: string, sha: string, ref = branch): Promise<Uint8Array> {
    // Gitea serves no blob over 10 MB by its sha. GitHub's blobs never change, and can be cached.
    const response = await (backend.name === 'gitea'
      ? send(`${repository}/raw/${path.split('/').map(encodeURIComponent).join('/')}?ref=${ref}`)
      : send(`${repository}/git/blobs/${sha}`, { cache: 'force-cache' }));
    if (backend.name === 'gitea') return new Uint8Array(await response.arrayBuffer());
    return fromBase64(((await response.json()) as { content: string }).content);
  }

  /** The bytes by their sha. A host may leave some out. */
  async function readBatch(files: TreeEntry[], commit: string): Promise<[string, Uint8Array][]> {
    if (backend.name === 'gitea') {
      type Contents = ({ sha: string; content: string | null } | null)[];
      const body = { files: files.map(({ path }) => path) };
      const found = await post<Contents>(`${repository}/file-contents?ref=${commit}`, body);
      return found.flatMap((it) => (it?.content ? [[it.sha, fromBase64(it.content)]] : []));
    }
    const [owner, name] = backend.repo.split('/');
    const blobs = files.map(
      ({ sha }, index) =>
        `f${index}: object(oid: "${sha}") { ...on Blob { oid text isTruncated } }`,
    );
    type Blob = { oid: string; text: string | null; isTruncated: boolean };
    const { data } = await post<{ data?: { repository: Record<string, Blob> } }>('/graphql', {
      query: `{ repository(owner: "${owner}", name: "${name}") { ${blobs.join(' ')} } }`,
    });
    return Object.values(data?.repository ?? {}).flatMap(({ oid, text, isTruncated }) =>
      text && !isTruncated ? [[oid, new TextEncoder().encode(text)]] : [],
    );
  }

  /** The bytes of many text files, by their sha, in few requests. */
  async function readFiles(files: TreeEntry[], commit: string): Promise<Map<string, Uint8Array>> {
    const size = BATCH[backend.name];
    const batches = Array.from({ length: Math.ceil(files.length / size) }, (_, index) =>
      readBatch(files.slice(index * size, (index + 1) * size), commit),
    );
    const found = new Map((await Promise.all(batches)).flat());
    for (const { path, sha } of files)
      if (!found.has(sha)) found.set(sha, await readFile(path, sha));
    return found;
  }

  /** The latest commits to the content folder, from `head` back. */
  async function listCommits(head: string): Promise<Commit[]> {
    type Listed = {
      sha: string;
      parents: { sha: string }[] | null;
      commit: { message: string; author: { name: string }; committer: { date: string } };
    };
    const options =
      backend.name === 'gitea'
        ? `limit=${LISTED_COMMITS}&stat=false&files=false&verification=false`
        : `per_page=${LISTED_COMMITS}`;
    const listed = await call<Listed[]>(
      `${repository}/commits?sha=${head}&path=${DATA}&${options}`,
    );
    return listed.slice(0, LISTED_COMMITS).map(({ sha, parents, commit }) => ({
      id: sha,
      parent: parents?.[0]?.sha,
      // Sveltia ends a title with the number of further files.
      title: commit.message.replace(/( \+\d+)?(\n.*)?$/s, '').slice(0, TITLE_LENGTH),
      author: commit.author.name,
      time: Date.parse(commit.committer.date),
    }));
  }

  /** Gitea refuses if one of the files has changed since `head`, and GitHub if any has. */
  async function commit(head: string, message: string, changes: FileChange[]): Promise<void> {
    if (backend.name === 'gitea') {
      const files = changes.map(({ path, sha, bytes }) => {
        const operation = bytes ? (sha ? 'update' : 'create') : 'delete';
        return { operation, path, sha, content: bytes && toBase64(bytes) };
      });
      return post(`${repository}/contents`, { branch, message, files });
    }
    const input = {
      branch: { repositoryNameWithOwner: backend.repo, branchName: branch },
      expectedHeadOid: head,
      message: { headline: message },
      fileChanges: {
        additions: changes.flatMap(({ path, bytes }) =>
          bytes ? { path, contents: toBase64(bytes) } : [],
        ),
        deletions: changes.flatMap(({ path, bytes }) => (bytes ? [] : { path })),
      },
    };
    const { errors } = await post<{ errors?: { message: string }[] }>('/graphql', {
      query:
        'mutation($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }',
      variables: { input },
    });
    if (errors) throw new Error(errors[0]?.message);
  }

  return { listCommits, commit, readHead, listFiles, readFile, readFiles };
}

export type GitHost = ReturnType<typeof connectGitHost>;
