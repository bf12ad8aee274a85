import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { contentType, getExtension, TEXT_TYPES } from './rules.ts';

// Node's brotli defaults to quality 11, at which the site's byte budgets are measured.
const COMPRESSORS = { br: promisify(zlib.brotliCompress), gzip: promisify(zlib.gzip) };
const ENCODINGS = ['br', 'gzip'] as const;

// Keyed by content, so that a rebuilt file is never served stale.
const compressed = new Map<string, Promise<Buffer>>();

interface EncodedFile {
  body: Buffer;
  headers: { ETag: string } & Record<string, string>;
}

/** A file in the smallest encoding that an `Accept-Encoding` header allows. */
export async function encodeFile(
  dir: string,
  file: string,
  acceptEncoding = '',
): Promise<EncodedFile> {
  const body = await readFile(path.join(dir, file));
  const hash = createHash('sha256').update(body).digest('base64url').slice(0, 20);
  const headers = { 'Content-Type': contentType(file), ETag: `"${hash}"` };
  if (!(getExtension(file).toLowerCase() in TEXT_TYPES)) return { body, headers };

  const accepted = acceptEncoding
    .split(',')
    .filter((entry) => !/q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.replace(/;.*/, '').trim());
  const encoding = ENCODINGS.find((name) => accepted.includes(name));
  if (!encoding) return { body, headers: { ...headers, Vary: 'Accept-Encoding' } };

  const key = `${hash}-${encoding}`;
  const encoded = compressed.get(key) ?? COMPRESSORS[encoding](body);
  compressed.set(key, encoded);
  return {
    body: await encoded,
    headers: {
      ...headers,
      Vary: 'Accept-Encoding',
      'Content-Encoding': encoding,
      ETag: `"${key}"`,
    },
  };
}
