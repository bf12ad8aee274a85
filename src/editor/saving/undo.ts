import type { Checker } from '../check/checker.ts';
import { describeField, locateFile } from '../check/describe-finding.ts';
import { findEntryFile, type ContentType } from '../fields/content-types.ts';
import { patchFile, tryParseFile } from '../files/file-text.ts';
import { merge } from '../files/merge.ts';
import type { Commit } from '../repository/git-host.ts';
import { decodeText, readText } from '../repository/repository.ts';
import type { Contents, Repository, Snapshot } from '../repository/repository.ts';
import { DATA } from '../setup.ts';
import { toFields } from '../values.ts';
import { compareAddresses } from './compare-addresses.ts';
import { changeRedirects, SETTINGS } from './redirects.ts';

const toText = (content?: Uint8Array | string): string | undefined =>
  typeof content === 'object' ? decodeText(content) : content;

/** Takes back one save by a new commit. What was saved after it stays, or the undo is refused. */
export function createUndo(repository: Repository, checker: Checker, types: ContentType[]) {
  const { host } = repository;

  async function openCommit(commit: string) {
    const shas = new Map((await host.listFiles(commit)).map(({ path, sha }) => [path, sha]));
    const read = async (path: string) => {
      const sha = shas.get(path);
      return sha === undefined ? undefined : host.readFile(path, sha, commit);
    };
    return { shas, read };
  }

  /** The file as it is now, with the edits from `saved` back to `original`. */
  function mergeBack(path: string, snapshot: Snapshot, versions: (Uint8Array | undefined)[]) {
    const file = locateFile(types, path, snapshot);
    const [saved, original, current] = [...versions.map(toText), file?.text].map(
      (text) => file && tryParseFile(file.type, text),
    );
    const { value, conflicts } = merge(saved, original, current);
    if (file?.text && saved && original && conflicts.length === 0)
      return patchFile(file.type, file.text, toFields(value));
    const place = file ? describeField(file, conflicts[0]?.path ?? []).place : path;
    throw new Error(`Nothing was undone. ${place} has changed since: undo the later save first.`);
  }

  async function revertFiles({ id, parent = id }: Commit, snapshot: Snapshot): Promise<Contents> {
    const [before, after] = await Promise.all([openCommit(parent), openCommit(id)]);
    const paths = [...new Set([...before.shas.keys(), ...after.shas.keys()])].filter(
      (path) => before.shas.get(path) !== after.shas.get(path),
    );
    if (paths.some((path) => !path.startsWith(`${DATA}/`)))
      throw new Error('Nothing was undone. This also changed the site’s code: ask a developer.');
    if (!before.shas.has(SETTINGS)) throw new Error('Nothing was undone. This created the site.');
    const contents: Contents = new Map();
    for (const path of paths) {
      const current = snapshot.files.get(path)?.sha;
      if (current === before.shas.get(path)) continue;
      const original = await before.read(path);
      const isUntouched = current === after.shas.get(path);
      const content = isUntouched
        ? original
        : mergeBack(path, snapshot, [await after.read(path), original]);
      if (isUntouched || content !== readText(snapshot, path)) contents.set(path, content);
    }
    return contents;
  }

  return async function undo(save: Commit): Promise<void> {
    const snapshot = await repository.refresh();
    const contents = await revertFiles(save, snapshot);
    if (contents.size === 0) throw new Error('This has been undone already.');

    const texts = Object.fromEntries(
      [...contents].flatMap(([path, it]) =>
        findEntryFile(types, path) ? [[path, toText(it)]] : [],
      ),
    );
    const { moved, opened } = compareAddresses(
      (await checker.checkSaved()).pages,
      (await checker.checkChanges({ texts, uploads: {} })).pages,
    );
    const settings = texts[SETTINGS] ?? readText(snapshot, SETTINGS) ?? '';
    const redirected = changeRedirects(settings, moved, opened);
    if (redirected !== settings) contents.set(SETTINGS, redirected);
    await repository.commit(snapshot, `Undo: ${save.title}`, contents);
    // An undo can delete a page, and the offer of a redirect comes from this check.
    await checker.checkSaved();
  };
}

export type Undo = ReturnType<typeof createUndo>;
