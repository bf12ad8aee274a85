import type { Change, openLocalFolder } from './local-folder.ts';

type Folder = ReturnType<typeof openLocalFolder>;

interface Version {
  tree: ReturnType<Folder['listTree']>;
  /** Only those that a save changed, since an undo needs no others. */
  files: Map<string, Buffer>;
}

/** Remembers the saves to a local folder for as long as the editor runs, so that they can be undone. */
export function keepHistory(folder: Folder) {
  const versions = new Map<unknown, Version>();
  /** Newest first, as Gitea's API lists them. */
  const commits: object[] = [];

  function remember(changes: Change[]): string {
    const id = folder.readHead();
    const version = versions.get(id) ?? { tree: folder.listTree(), files: new Map() };
    const changed = new Set(changes.flatMap(({ path, from_path: from }) => [path, from]));
    for (const { path } of version.tree)
      if (changed.has(path)) version.files.set(path, folder.read(path));
    versions.set(id, version);
    return id;
  }

  function commit(changes: Change[], message = '') {
    const parents = [{ sha: remember(changes) }];
    const files = folder.commit(changes);
    const person = { name: 'This computer', date: new Date() };
    const details = { message, author: person, committer: person };
    commits.unshift({ sha: remember(changes), parents, commit: details });
    return files;
  }

  return {
    commits,
    commit,
    listTree: (id: unknown) => versions.get(id)?.tree ?? folder.listTree(),
    read: (file: string, id: unknown) => versions.get(id)?.files.get(file) ?? folder.read(file),
  };
}
