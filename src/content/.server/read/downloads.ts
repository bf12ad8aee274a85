import { lookup } from 'mime-types';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Fault } from '../check/faults.ts';
import type { Assets } from './images.ts';
import { listFiles } from './list-files.ts';

/** What a browser would open, or load, with the rights of the site. */
const RUNS = /html|[/+]xml$|(java|ecma)script|wasm|flash|^multipart\/|^message\//;

function objection(name: string): string | undefined {
  if (!extname(name))
    return 'Give it an ending, such as .pdf or .txt, so that no host takes it for a page.';
  if (/[#?%\\]/.test(name))
    return 'Take #, ?, % and \\ out of its name, since an address cannot hold them.';
  return RUNS.test(lookup(name) || '')
    ? 'It would run as a page of the site. Save it as a PDF, or put it in a zip file.'
    : undefined;
}

/** Adds the files in `folder` to `assets`, under /files. Returns the warnings for those left out. */
export function readDownloads(folder: string, assets: Assets): Fault[] {
  return listFiles(folder).flatMap((name) => {
    const file = join(folder, name);
    const reason = objection(name);
    if (reason) return { file, message: `This file is not published. ${reason}` };
    assets.set(`/files/${name.normalize()}`, readFileSync(file));
    return [];
  });
}
