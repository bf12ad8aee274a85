import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '../../src/content/.server/list-files.ts';
import { DATA } from '../../src/editor/setup.ts';

/** A file of a commit, as Gitea's API takes it. */
export interface Change {
  operation: 'create' | 'update' | 'delete';
  path: string;
  /** In Base64. A file that is only moved may come without it. */
  content: string;
  from_path?: string;
  /** Of the file as the editor read it. */
  sha?: string;
}

/** As Git names a file's content. */
const hashBlob = (bytes: Buffer): string =>
  createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

/** A content folder, seen as the folder `src/data` of a Git repository. */
export function openLocalFolder(dir: string) {
  const hashes = new Map<string, { stamp: string; sha: string }>();
  let head = { tree: '', id: '' };

  function toDiskPath(file: string): string {
    if (!file.startsWith(`${DATA}/`) || /\/\.|[\\:]/.test(file))
      throw new Error(`${file} is not in the content folder.`);
    return path.join(dir, file.slice(DATA.length));
  }
  const read = (file: string): Buffer => fs.readFileSync(toDiskPath(file));

  /** Reads the file only if it has been written since last time. */
  function describe(file: string) {
    const { size, ino, mtimeMs, ctimeMs } = fs.statSync(toDiskPath(file));
    const stamp = [size, ino, mtimeMs, ctimeMs].join();
    if (hashes.get(file)?.stamp !== stamp) hashes.set(file, { stamp, sha: hashBlob(read(file)) });
    return { type: 'blob', mode: '100644', path: file, sha: hashes.get(file)?.sha, size };
  }

  const listTree = () =>
    listFolder(dir).map(({ path: file, isStrayLink }) =>
      isStrayLink
        ? { type: 'blob', mode: '120000', path: `${DATA}/${file}`, sha: 'link', size: 0 }
        : describe(`${DATA}/${file}`),
    );

  /** Never one that was used before: after an undo, Sveltia would take it for what it has cached. */
  function readHead(): string {
    const tree = JSON.stringify(listTree());
    if (tree !== head.tree) head = { tree, id: randomUUID() };
    return head.id;
  }

  function checkChange({ operation, path: file, from_path: from = file, sha }: Change): void {
    const isNew = operation === 'create' || from !== file;
    if (fs.existsSync(toDiskPath(file)) && isNew) throw new Error(`${file} exists already.`);
    if (operation !== 'create' && sha && hashBlob(read(from)) !== sha)
      throw new Error(`${from} has changed since it was opened.`);
  }

  /** Writes every file beside its place before any is replaced, so a full disk damages nothing. */
  function commit(changes: Change[]) {
    changes.forEach(checkChange);
    const written = changes.filter(({ operation }) => operation !== 'delete');
    const moves: [temporary: string, target: string][] = [];
    try {
      for (const { path: file, from_path: from = file, content } of written) {
        const exists = fs.existsSync(toDiskPath(file));
        // A symbolic link stays one.
        const target = exists ? fs.realpathSync(toDiskPath(file)) : toDiskPath(file);
        const temporary = path.join(path.dirname(target), `.${randomUUID()}.tmp`);
        const bytes = content || from === file ? Buffer.from(content, 'base64') : read(from);
        fs.mkdirSync(path.dirname(target), { recursive: true });
        moves.push([temporary, target]);
        const mode = exists ? fs.statSync(target).mode : undefined;
        fs.writeFileSync(temporary, bytes, { mode, flush: true });
      }
      for (const [temporary, target] of moves) fs.renameSync(temporary, target);
    } finally {
      for (const [temporary] of moves) fs.rmSync(temporary, { force: true });
    }
    for (const { operation, path: file, from_path: from = file } of changes)
      if (operation === 'delete' || from !== file) fs.rmSync(toDiskPath(from), { force: true });
    return changes.map((it) => (it.operation === 'delete' ? undefined : describe(it.path)));
  }

  return { read, describe, listTree, readHead, commit };
}
