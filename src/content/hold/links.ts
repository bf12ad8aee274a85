import { localise } from '../../i18n/addresses.ts';
import { findingAt, type Finding } from '../findings.ts';
import { percentDecode } from '../percent-decode.ts';
import type { LocaleContent } from '../resolve/resolve.ts';
import type { Text } from '../validate/texts.ts';
import type { Entry } from '../validate/validate-file.ts';
import { isRecord, textAt } from '../values.ts';

type IsHeld = (link: string) => boolean;

/** The path that a link leads a visitor to, if that is on the site. */
export function toAddress(link: string, base: string, origin = 'https://site.invalid') {
  const url = URL.parse(localise(link, base), origin);
  return url?.origin === origin ? percentDecode(url.pathname).normalize() : undefined;
}

/** A link in Markdown becomes its text, and one in a list is left out. */
function unlinked(value: unknown, isHeld: IsHeld): unknown {
  const leadsThere = (item: unknown): boolean => isHeld(textAt(item, ['href']) ?? '/');
  if (Array.isArray(value)) {
    const items =
      value[0] === 'a' && leadsThere(value[1]) ? ['span', {}, ...value.slice(2)] : value;
    return items.filter((item) => !leadsThere(item)).map((item) => unlinked(item, isHeld));
  }
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name, field]) => !(name === 'link' && typeof field === 'string' && isHeld(field)))
      .map(([name, field]) => [name, unlinked(field, isHeld)]),
  );
}

export function withoutHeldLinks(locale: LocaleContent, isHeld: IsHeld): LocaleContent {
  const change = <Each extends Entry>(entry: Each) =>
    ({ ...entry, value: unlinked(entry.value, isHeld) }) as Each;
  return { ...locale, settings: change(locale.settings), entries: locale.entries.map(change) };
}

const canBeLeftOut = ({ line, refersTo, path }: Text): boolean =>
  line !== undefined ||
  refersTo === 'noticeLink' ||
  (path.at(-1) === 'href' && typeof path.at(-2) === 'number');

export const heldLinkFindings = ({ settings, entries }: LocaleContent, isHeld: IsHeld): Finding[] =>
  [settings, ...entries].flatMap((entry) =>
    entry.texts
      .filter(({ refersTo = '', text }) => /link$/i.test(refersTo) && isHeld(text))
      .map((link) => {
        const cause = `${link.text} is held back until its date`;
        return canBeLeftOut(link)
          ? findingAt(entry, link, `${cause}, and so is this link.`, 'warning')
          : findingAt(entry, link, `${cause}. Link to another page until then.`);
      }),
  );
