import { formatDay, isAhead } from '../../i18n/dates.ts';
import { findingAt, findingIn, type Finding } from '../findings.ts';
import { FEED_PATH, KINDS } from '../kinds/kinds.ts';
import type { Source } from '../load/source.ts';
import { listPages } from '../resolve/pages.ts';
import type { LocaleContent, ResolvedSite } from '../resolve/resolve.ts';
import { validateFile, type Entry } from '../validate/validate-file.ts';
import { textAt, listStrings } from '../values.ts';
import { toAddress, heldLinkFindings, withoutHeldLinks } from './links.ts';

const getDay = ({ kind, value }: Entry): string => (kind && textAt(value, ['date'])) ?? '';

function heldFinding(entry: Entry): Finding {
  const message = `This is held back until a build on or after ${formatDay(getDay(entry), 'en-GB')}. To publish it now, change the date.`;
  return findingAt(entry, { path: ['date'] }, message, 'warning');
}

const HELD_FILE = 'This is held back, since only a draft or an entry of a later day links to it.';

/** The locale without those entries, and the paths that go with them. */
function withoutEntries(locale: LocaleContent, held: Entry[]): LocaleContent & { gone: string[] } {
  const entries = locale.entries.filter((entry) => !held.includes(entry));
  const pages = listPages(entries, locale.settings);
  const kept = new Set(pages.map(({ path }) => path));
  const gone = locale.pages.flatMap(({ path }) => (kept.has(path) ? [] : path));
  if (gone.includes(KINDS.insights.path)) gone.push(FEED_PATH);
  return { ...locale, entries, pages, gone };
}

/** The downloads and pictures that these entries name, by their address. */
const filesNamedBy = (entries: Entry[], origin?: string): Set<string | undefined> =>
  new Set(
    entries
      .flatMap(({ texts, value }) => [
        ...texts.map(({ text }) => text),
        ...listStrings(value).map(([, text]) => text),
      ])
      .filter((text) => /(files|assets)\//.test(text))
      .map((text) => toAddress(text, '', origin)),
  );

/**
 * The site as it may be published at `now`: without the entries of a later day, the links to them,
 * and the files that only they or the drafts use.
 */
export function holdBack(site: ResolvedSite, drafts: Source[], now: number, dir: string) {
  const held = site.locales.flatMap(({ entries }) =>
    entries.filter((entry) => isAhead(getDay(entry), now)),
  );
  if (held.length + drafts.length === 0) return site;
  const origin = site.locales[0]?.settings.value?.url;
  const locales = site.locales.map((locale) => withoutEntries(locale, held));
  const gone = new Set(
    locales.flatMap(({ gone, language }) => gone.map((path) => toAddress(path, language.base))),
  );
  const isHeldIn = (base: string) => (link: string) => gone.has(toAddress(link, base, origin));

  const shown = locales.flatMap(({ settings, entries }) => [settings, ...entries]);
  const used = filesNamedBy(shown, origin);
  const hidden = filesNamedBy([...held, ...drafts.map((draft) => validateFile(draft))], origin);
  const heldFiles = [...site.assets.keys()].filter((file) => hidden.has(file) && !used.has(file));

  return {
    locales: locales.map((locale) => withoutHeldLinks(locale, isHeldIn(locale.language.base))),
    assets: new Map([...site.assets].filter(([file]) => !heldFiles.includes(file))),
    redirects: site.redirects.filter(({ to }) => !isHeldIn('')(to)),
    findings: [
      ...site.findings,
      ...held.map(heldFinding),
      ...locales.flatMap((locale) => heldLinkFindings(locale, isHeldIn(locale.language.base))),
      ...heldFiles
        .filter((file) => file.startsWith('/files/'))
        .map((file) => findingIn(dir + file, HELD_FILE, 'warning')),
    ],
  };
}
