import { withoutInvisibles } from './fields.ts';

// A country or mobile subdomain, the mobile site's prefix, a language version, a query and a
// fragment all lead to the same profile.
const PROFILE =
  /^(?:https?:\/\/)?(?:(?:www|m|[a-z]{2})\.)?linkedin\.com\/(?:mwlite\/|m\/)?in\/([^/?#]+)(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?\/?(?:[?#]\S*)?$/i;

const HANDLE = /^[\p{L}\p{M}\p{N}-]+$/u;

/** The one tidy form of a profile's address, or null for anything that is not one. */
export function tidyLinkedin(typed: string): string | null {
  const [, written = ''] = PROFILE.exec(withoutInvisibles(typed).trim()) ?? [];
  try {
    const handle = decodeURIComponent(written).normalize();
    // Encoded, so that mail clients link the whole address.
    return HANDLE.test(handle) ? `https://www.linkedin.com/in/${encodeURIComponent(handle)}` : null;
  } catch {
    return null;
  }
}
