import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import type { Connect } from 'vite';
import { listFiles } from '../../src/content/.server/list-files.ts';
import { DATA, LOCAL_REPOSITORY } from '../../src/editor/setup.ts';

interface Change {
  operation: 'create' | 'update' | 'delete';
  path: string;
  content: string;
  from_path?: string;
  /** Of the file as the editor read it. */
  sha?: string;
}

/** As Git names a file's content. */
const hashBlob = (bytes: Buffer): string =>
  createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

/**
 * Serves a content folder through the part of Gitea's API that Sveltia uses. Its own way to a
 * local folder works only in Chromium, and overwrites what another program has changed meanwhile.
 */
export function localHost(dir: string): Connect.NextHandleFunction {
  function onDisk(file: string): string {
    if (!file.startsWith(`${DATA}/`) || /\/\.|[\\:]/.test(file))
      throw new Error(`${file} is not in the content folder.`);
    return path.join(dir, file.slice(DATA.length));
  }
  const read = (file: string): Buffer => fs.readFileSync(onDisk(file));
  const getEntry = (file: string, bytes = read(file)) => ({
    type: 'blob',
    path: file,
    sha: hashBlob(bytes),
    size: bytes.length,
  });
  const tree = () => listFiles(dir).map((file) => getEntry(`${DATA}/${file}`));
  const head = (): string => hashBlob(Buffer.from(JSON.stringify(tree())));

  function commit(changes: Change[]): object {
    for (const { operation, path: file, from_path: from = file, sha } of changes) {
      const isNew = operation === 'create' || from !== file;
      if (isNew && fs.existsSync(onDisk(file))) throw new Error(`${file} exists already.`);
      if (operation !== 'create' && hashBlob(read(from)) !== (sha ?? hashBlob(read(from))))
        throw new Error(`${from} has changed since it was opened.`);
    }
    const files = changes.map(({ operation, path: file, from_path: from = file, content }) => {
      if (operation === 'delete') return void fs.rmSync(onDisk(file));
      fs.mkdirSync(path.dirname(onDisk(file)), { recursive: true });
      if (from !== file) fs.renameSync(onDisk(from), onDisk(file));
      // A file that is only moved may come without its content.
      if (content || from === file) fs.writeFileSync(onDisk(file), content, 'base64');
      return getEntry(file);
    });
    return { commit: { sha: head(), created: new Date() }, files };
  }

  async function answer(request: IncomingMessage): Promise<object> {
    // A page of another site cannot send this header, since no answer here permits that.
    if (!request.headers.authorization) throw new Error('This is only for the editor.');
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const [, call, ...rest] = pathname.replace(`/repos/${LOCAL_REPOSITORY}`, '').split('/');
    const sent = async <Item>() => ((await json(request)) as { files: Item[] }).files;
    switch (call) {
      case 'user':
        return { id: 1, login: 'local', full_name: 'This computer' };
      case 'version':
        return { version: '1.25' };
      case 'settings':
        return { default_paging_num: 1000 };
      case undefined:
        return { default_branch: 'main', permissions: { pull: true, push: true } };
      case 'branches':
        return { commit: { id: head(), message: '' } };
      case 'commits':
        return [];
      case 'git': {
        if (rest[0] === 'trees') return { tree: tree() };
        const file = tree().find(({ sha }) => sha === rest[1]);
        return { content: file && read(file.path).toString('base64') };
      }
      case 'media':
        return read(decodeURI(rest.slice(1).join('/')));
      case 'file-contents':
        return (await sent<string>()).map((file) => ({
          path: file,
          encoding: 'base64',
          content: read(file).toString('base64'),
        }));
      case 'contents':
        return commit(await sent<Change>());
      default:
        throw new Error(`The local folder has no answer to ${pathname}.`);
    }
  }

  return (request, response) => {
    function send(status: number, body: object): void {
      const type = Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json';
      response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' });
      response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    }
    answer(request).then(
      (body) => send(200, body),
      ({ message }: Error) => send(422, { message }),
    );
  };
}
