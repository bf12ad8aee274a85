import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Connect } from 'vite';
import { LOCAL_REPOSITORY } from '../../src/editor/setup.ts';
import { openLocalFolder, type Change } from './local-folder.ts';

/**
 * Serves a content folder through the part of Gitea's API that the editor uses. Sveltia's own way to
 * a local folder works only in Chromium, and overwrites what another program has changed meanwhile.
 */
export function createLocalHost(dir: string): Connect.NextHandleFunction {
  const folder = openLocalFolder(dir);

  async function respond(request: IncomingMessage): Promise<object> {
    // A page of another site cannot send this header, since no response here permits that.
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
        return { commit: { id: folder.readHead(), message: '' } };
      case 'commits':
        return [];
      case 'git':
        return { tree: folder.listTree() };
      case 'raw':
        return folder.read(decodeURIComponent(rest.join('/')));
      case 'media':
        return folder.read(decodeURI(rest.slice(1).join('/')));
      case 'file-contents':
        return (await sent<string>()).map((file) => ({
          ...folder.describe(file),
          encoding: 'base64',
          content: folder.read(file).toString('base64'),
        }));
      case 'contents': {
        const files = folder.commit(await sent<Change>());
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
