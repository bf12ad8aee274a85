import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import send from 'send';
import { listSiteFiles } from './list-site-files.ts';
import { parseRedirects } from './redirects-file.ts';
import { resolveRequest } from './resolve-request.ts';
import { getCommonHeaders, getFileHeaders, NOT_FOUND_FILE, REDIRECTS_FILE } from './rules.ts';

/** The cast is safe: `compression` is typed for Express, but works with Node's own server. */
const compress = compression({
  threshold: 0,
  // The byte budgets are measured at 11, which is too slow to run for every request.
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } },
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

interface SiteServer {
  /** Without a closing slash: `http://localhost:4173`. */
  url: string;
  close: () => Promise<void>;
}

/** Serves a built site on this machine only. Port 0 takes any free port. */
export async function startServer(dir: string, port = 0): Promise<SiteServer> {
  if (!existsSync(path.join(dir, NOT_FOUND_FILE))) {
    throw new Error(`There is no built site in ${dir}. Run "npm run build" first.`);
  }

  // Listing the files for every request is slow, so only a miss looks for a new build.
  let files: string[] = [];
  async function resolve(url: string) {
    const known = resolveRequest(url, files);
    if (known.status === 200 && existsSync(path.join(dir, known.file))) return known;
    files = await listSiteFiles(dir);
    const redirects = await readFile(path.join(dir, REDIRECTS_FILE), 'utf8');
    return resolveRequest(url, files, parseRedirects(redirects));
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const url = request.url ?? '/';
    const resolved = await resolve(url);
    if (resolved.status === 301)
      return response
        .writeHead(301, { ...getCommonHeaders(url), Location: resolved.location })
        .end();

    response.statusCode = resolved.status;
    response.setHeaders(new Map(Object.entries(getFileHeaders(resolved.file))));
    return send(request, encodeURI(resolved.file), { root: dir, dotfiles: 'allow' }).pipe(response);
  }

  const server = createServer((request, response) =>
    compress(request, response, () =>
      respond(request, response).catch((error) => response.writeHead(500).end(String(error))),
    ),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
