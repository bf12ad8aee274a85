import { percentDecode } from '../../src/content/percent-decode.ts';
import { covers } from '../../src/content/resolve/old-addresses.ts';
import type { Redirect } from '../../src/content/resolve/redirects.ts';
import {
  toAddress,
  hasAddress,
  isNotFoundPage,
  isPage,
  NOT_FOUND_FILE,
  withQuery,
} from './rules.ts';

type Resolution = { status: 200 | 404; file: string } | { status: 301; location: string };

/**
 * Maps a URL to a file or a redirect, as the hosts do. The result comes from `files` or `redirects`,
 * never from the URL, so it cannot lie outside the site, and case matters on every file system.
 */
export function resolveRequest(
  url: string,
  files: string[],
  redirects: Redirect[] = [],
): Resolution {
  const [rawPath = ''] = url.split('?');
  const query = url.slice(rawPath.length);
  const path = percentDecode(rawPath);

  for (const file of files) {
    if (!hasAddress(file)) continue;
    const address = toAddress(file);
    if (path === address) return { status: 200, file };
    const withSlash = address !== '/' && path === `${address}/`;
    if (isPage(file) && (path === file || withSlash)) {
      return { status: 301, location: address + query };
    }
  }

  const moved = redirects.find(({ from }) => covers(percentDecode(from), path));
  if (moved) return { status: 301, location: withQuery(moved.to, query) };

  const inLanguage = files.find(
    (file) => isNotFoundPage(file) && file === `/${rawPath.split('/')[1]}${NOT_FOUND_FILE}`,
  );
  return { status: 404, file: inLanguage ?? NOT_FOUND_FILE };
}
