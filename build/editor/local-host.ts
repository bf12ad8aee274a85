import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Connect } from 'vite';
import { DATA, LOCAL_REPOSITORY } from '../../src/editor/setup.ts';
import { openLocalFolder, type Change } from './local-folder.ts';
import { keepHistory } from './local-history.ts';

/**
 * Serves a content folder through the part of Gitea's API that the editor uses. Sveltia's own way to
 * a local folder works only in Chromium, and overwrites what another program has changed meanwhile.
 */
export function createLocalHost(dir: string): Connect.NextHandleFunction {
  const folder = openLocalFolder(dir);
  const history = keepHistory(folder);

  async function respond(request: IncomingMessage): Promise<object> {
    // A page of another site cannot send this header, since no response here permits that.
    if (!request.headers.authorization) throw new Error('This is only for the editor.');
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    const [, call, ...rest] = pathname.replace(`/repos/${LOCAL_REPOSITORY}`, '').split('/');
    const sent = async <Item>() => (await json(request)) as { files: Item[]; message?: string };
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
        return { commit: { id: folder.readHead(), message: '' } };
      case 'commits':
        // Sveltia asks for a file's commits only to link to them.
        return searchParams.get('path') === DATA ? history.commits : [];
      case 'git':
        return { tree: history.listTree(rest[1]) };
      case 'raw':
        return history.read(decodeURIComponent(rest.join('/')), searchParams.get('ref'));
      case 'media':
        return folder.read(decodeURI(rest.slice(1).join('/')));
      case 'file-contents':
        return (await sent<string>()).files.map((file) => ({
          ...folder.describe(file),
          encoding: 'base64',
          content: folder.read(file).toString('base64'),
        }));
      case 'contents': {
        const { files: changes, message } = await sent<Change>();
        const files = history.commit(changes, message);
        return { commit: { sha: folder.readHead(), created: new Date() }, files };
      }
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
    respond(request).then(
      (body) => send(200, body),
      ({ message }: Error) => send(422, { message }),
    );
  };
}
