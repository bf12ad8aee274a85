import { addressOf, isPage, NOT_FOUND_FILE, UNLISTED_FILES } from './rules.ts';

type Answer = { status: 200 | 404; file: string } | { status: 301; location: string };

function decode(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

/**
 * What a host answers to a request. Every file and destination comes from the list, never from the
 * request, so none lies outside the site, and case matters on every file system.
 */
export function resolveRequest(url: string, files: string[]): Answer {
  const [rawPath = ''] = url.split('?');
  const query = url.slice(rawPath.length);
  const path = decode(rawPath);

  for (const file of files) {
    if (UNLISTED_FILES.includes(file)) continue;
    const address = addressOf(file);
    if (path === address) return { status: 200, file };
    const withSlash = address !== '/' && path === `${address}/`;
    if (isPage(file) && (path === file || withSlash)) {
      return { status: 301, location: address + query };
    }
  }
  return { status: 404, file: NOT_FOUND_FILE };
}
