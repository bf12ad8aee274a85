import type { Content } from '../../src/content/kinds/content.ts';
import { isOver } from '../../src/i18n/dates.ts';
import { parseSecurityTxt } from '../discovery/security-txt.ts';

const RENEW_WITHIN_MS = 60 * 24 * 60 * 60 * 1000;
const TIMEOUT_MS = 30_000;

/** What holds for the dated entries in a build at `time`. */
const describeEntries = (contents: Content[], time: number): string[] =>
  contents.flatMap(({ insights, roles, language }) => {
    const closed = roles.filter(({ closes }) => closes && isOver(closes, time));
    const name = ({ id, title }: { id: string; title: string }) =>
      `"${title}" (${language.code}/${id})`;
    return [
      ...[...insights, ...roles].map((entry) => `${name(entry)} is to be published.`),
      ...closed.map((role) => `${name(role)} has closed.`),
    ];
  });

/** Errors name `subject` in place of the URL, since a deploy hook's URL is a secret. */
async function request(subject: string, url: string, method = 'GET'): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { method, signal }).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new Error(`${subject} ${response ? `answered ${response.status}` : 'did not answer'}.`);
}

interface Options {
  /** Each language's content, as a build at `now` would publish it. */
  contents: Content[];
  /** The same for a build at an earlier time. */
  readContents: (time: number) => Promise<Content[]>;
  siteUrl: string;
  hookUrl: string;
  now: number;
}

/**
 * Calls the host's deploy hook if the live site is out of date, and returns the reasons. Its
 * security.txt tells when it was built, so no state is kept and a missed day is made up for.
 */
export async function deployIfDue({
  contents,
  readContents,
  siteUrl,
  hookUrl,
  now,
}: Options): Promise<string[]> {
  const address = `${siteUrl}/.well-known/security.txt`;
  const live = parseSecurityTxt(await request(address, address));
  if (!live) throw new Error(`${address} has no Expires line. Is this site published there?`);

  const built = new Set(describeEntries(await readContents(live.builtAt), live.builtAt));
  const reasons = describeEntries(contents, now).filter((it) => !built.has(it));
  if (live.expiresAt - now < RENEW_WITHIN_MS) reasons.push('security.txt has under 60 days left.');
  if (reasons.length > 0) await request('The deploy hook', hookUrl, 'POST');
  return reasons;
}
