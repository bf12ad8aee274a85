import { withoutInvisibles } from './fields.ts';

// Words in front, a country or mobile subdomain, the mobile site's prefix, a page within the
// profile, a query and a fragment all lead to the same profile.
const PROFILE =
  /(?:^|\s)(?:https?:\/\/)?(?:(?:www|m|[a-z]{2})\.)?linkedin\.com\/(?:mwlite\/|m\/)?in\/([^/?#\s]+)(?:[/?#]\S*)?$/i;

/** Real handles hold letters of any script, and signs such as ® and emoji. */
const HANDLE = /^(?:[A-Za-z\d-]|[^\p{ASCII}\p{Cc}\s])+$/u;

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
