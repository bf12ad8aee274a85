import { withoutInvisibles } from './fields.ts';

// Accepts words, brackets or quotes around the URL, a country or mobile subdomain, the path prefix of
// the mobile site or of LinkedIn's mails, a page within the profile, a query and a fragment.
const PROFILE =
  /(?:^|[\s:<"'\p{Ps}\p{Pi}\p{Pf}])(?:https?:\/\/)?(?:(?:www|m|[a-z]{2})\.)?linkedin\.com\/(?:(?:mwlite|m|comm)\/)?in\/([^/?#\s]+?)([/?#]\S*|[.,;:!>"'\p{Pe}\p{Pi}\p{Pf}]*)(\s.*)?$/isu;

/** LinkedIn shows whoever opens this handle their own profile. */
const OWN_PROFILE = /^me$/i;

/** Real handles hold letters of any script, and signs such as ® and emoji. */
const HANDLE = /^(?:[A-Za-z\d-]|[^\p{ASCII}\p{Cc}\s])+$/u;

/** After `/in/ida berg` or `/in/Ida Berg`, the words may be the rest of a name, not a new sentence. */
const runsOn = (handle: string, words: string): boolean =>
  words !== '' && (/^\s+\p{Ll}/u.test(words) || /^\p{Lu}/u.test(handle));

/** The one tidy form of a profile's address, or null for anything that is not one. */
export function tidyLinkedin(typed: string): string | null {
  const [, written = '', end, words = ''] = PROFILE.exec(withoutInvisibles(typed).trim()) ?? [];
  if (!end && runsOn(written, words)) return null;
  try {
    const handle = decodeURIComponent(written).normalize();
    if (!HANDLE.test(handle) || OWN_PROFILE.test(handle)) return null;
    // Encoded, so that mail clients link the whole address.
    return `https://www.linkedin.com/in/${encodeURIComponent(handle)}`;
  } catch {
    return null;
  }
}
