import { createHash, createPublicKey } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { listSiteFiles } from '../build/hosting/list-site-files';
import { resolveRequest } from '../build/hosting/resolve-request';
import { getFileHeaders } from '../build/hosting/rules';
import { encode, isCompressed } from './page-weight';
import { requireBenchPackage } from './own-packages';

const selfsigned: { generate: () => Promise<{ private: string; cert: string }> } =
  requireBenchPackage('selfsigned');

// Browsers speak HTTP/2 over TLS only.
const { private: key, cert } = await selfsigned.generate();
const publicKey = createPublicKey(key).export({ type: 'spki', format: 'der' });

/** Makes a browser trust this run's certificate, and no other that it would refuse. */
export const TRUST_SERVER = `--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`;

/** Serves a built site while `use` runs. Unlike the preview, it has HTTP/2 and the budgets' brotli. */
export async function withServer<Result>(
  dir: string,
  port: number,
  use: (origin: string) => Promise<Result>,
): Promise<Result> {
  const files = await listSiteFiles(dir);
  const server = createSecureServer({ key, cert }, (request, response) => {
    const resolved = resolveRequest(request.url, files);
    if (resolved.status === 301)
      return void response.writeHead(301, { Location: resolved.location }).end();
    const headers = getFileHeaders(resolved.file);
    const type = headers['Content-Type'];
    if (isCompressed(type)) headers['Content-Encoding'] = 'br';
    response
      .writeHead(resolved.status, headers)
      .end(encode(readFileSync(dir + resolved.file), type));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    return await use(`https://localhost:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}
