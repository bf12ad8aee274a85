import { findingIn, type Finding } from '../findings.ts';
import type { Input, InputFile } from '../input.ts';
import type { Kind } from '../kinds/kind.ts';
import { findLikelyName } from '../suggest.ts';
import { misplacedFile, strayLink, syncConflict } from './problems.ts';

/** As Dropbox, Nextcloud, Syncthing and OneDrive name the loser of two simultaneous saves. */
const SYNC_CONFLICT =
  /conflicted copy|modstridende kopi|konfliktkopi|kopi med konflikt|[._](sync-)?conflict-\d|-(DESKTOP|LAPTOP)-[A-Z\d]{7}/;

/** The input without the files that must never be read, and a finding for each of those. */
export function excludeStrays(input: Input): { input: Input; findings: Finding[] } {
  const files = new Map<string, InputFile>();
  const findings: Finding[] = [];
  for (const [path, file] of input.files) {
    const name = `${input.dir}/${path}`;
    if (file.isStrayLink) findings.push(findingIn(name, strayLink()));
    else if (SYNC_CONFLICT.test(path)) findings.push(findingIn(name, syncConflict(), 'blocker'));
    else files.set(path, file);
  }
  return { input: { ...input, files }, findings };
}

function findRightFolder(path: string, codes: string[], kinds: Kind[]): string | undefined {
  const [, code = '', within = ''] = /^(?:([a-z]{2})\/)?(.*)$/s.exec(path) ?? [];
  const folder = within.includes('/') ? within.replace(/\/.*/s, '') : '';
  const isRead = code
    ? !codes.includes(code) || kinds.some((kind) => kind.folder === folder)
    : ['files', 'fonts', 'images'].includes(folder);
  if (isRead || /readme|\.ya?ml\b/i.test(path)) return undefined;

  if (/\.(png|jpe?g|gif|webp|svg|heic)$/i.test(path) && folder !== 'files') return 'images';
  if (/\.(woff2?|[ot]tf)$/i.test(path)) return 'fonts';
  if (!/\.(md|markdown)$/i.test(path)) return 'files';
  const folders = kinds.flatMap((kind) => (kind.format === 'markdown' ? kind.folder : []));
  const likely = findLikelyName(folder, folders);
  return (likely ? [likely] : folders).map((each) => `${code || codes[0]}/${each}`).join(' or ');
}

/** A page, a picture or a download in a folder that the site does not read. */
export const findMisplaced = ({ dir, files }: Input, codes: string[], kinds: Kind[]): Finding[] =>
  [...files.keys()].flatMap((path) => {
    const folder = findRightFolder(path, codes, kinds);
    return folder ? findingIn(`${dir}/${path}`, misplacedFile({ folder, dir }), 'warning') : [];
  });
