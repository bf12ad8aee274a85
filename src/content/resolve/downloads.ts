import { lookup } from 'mime-types';
import { findingIn, type Finding } from '../findings.ts';
import { listFilesIn, type Input } from '../input.ts';
import type { Assets } from './resolution.ts';

/** What a browser would open, or load, with the rights of the site. */
const RUNS = /html|[/+]xml$|(java|ecma)script|wasm|flash|^multipart\/|^message\//;

const MAX_BYTES = 25 * 1024 * 1024;

const TOO_LARGE =
  'This file is over 25 MiB, which is the most that Cloudflare publishes. Make it smaller, or keep it elsewhere and link to it.';

function validationError(name: string): string | undefined {
  if (!/\.[^/]*$/.test(name))
    return 'Give it an ending, such as .pdf or .txt, so that no host takes it for a page.';
  if (/[#?%\\]/.test(name))
    return 'Take #, ?, % and \\ out of its name, since an address cannot hold them.';
  return RUNS.test(lookup(name) || '')
    ? 'It would run as a page of the site. Save it as a PDF, or put it in a zip file.'
    : undefined;
}

/** Adds the files in `files` to `assets`, under /files. Returns the findings for those left out. */
export function readDownloads(input: Input, assets: Assets): Finding[] {
  return listFilesIn(input, 'files').flatMap(([name, { size, read }]) => {
    const file = `${input.dir}/files/${name}`;
    const reason = validationError(name);
    if (reason) return findingIn(file, `This file is not published. ${reason}`, 'warning');
    if (size > MAX_BYTES) return findingIn(file, TOO_LARGE);
    assets.set(`/files/${name}`, read());
    return [];
  });
}
