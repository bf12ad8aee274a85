import type { Asset } from '../assets/asset.ts';
import { defineProblem, findingAt, hasError, type Problem, type Severity } from '../findings.ts';
import type { SourceFile } from '../load/source.ts';
import { percentDecode } from '../percent-decode.ts';
import { listStrings, valueAt } from '../values.ts';
import { decodePath, findTarget, replaceAlias, type Targets } from './links.ts';
import { isMissingTarget } from './problems.ts';
import { resolveLink, type ReferenceContext } from './references.ts';

export interface Redirect {
  /** Decoded, and without a closing slash. `/category/*` stands for all in that folder. */
  from: string;
  /** Encoded, and at the end of any chain. */
  to: string;
  /** It leads from an address that a slug has replaced, and does not stand in site.yaml. */
  isAutomatic?: boolean;
}

interface Verdict {
  problem?: Problem;
  severity?: Severity;
  asset?: Asset;
}

const SITE_FILES = [
  '/sitemap.xml',
  '/robots.txt',
  '/.well-known/security.txt',
  '/favicon.ico',
  '/favicon.svg',
  '/apple-touch-icon.png',
];

/** Their files have names that only the build knows. */
const SITE_FOLDERS = ['/assets/', '/static/social/'];

/** What the pages load, and the names that a host gives a meaning. */
const RESERVED = /^(\/[a-z]{2})?\/(404(\.html)?|index|_headers|_redirects|[\w-]+\.json)$|\.data$/;

const badRedirect = defineProblem<{ advice: string }>('bad-redirect', ({ advice }) => advice);

const idleRedirect = defineProblem<{ advice: string }>('idle-redirect', ({ advice }) => advice);

const normalisePath = (address: string): string => decodePath(address).replace(/(.)\/$/, '$1');

/** An old address may be pasted whole. Whatever its domain, only the path reaches this site. */
const dropDomain = (typed: string): string => typed.replace(/^(https?:\/\/|www\.)[^/?#]+\/?/i, '/');

export const toOldPath = (typed: string): string => normalisePath(dropDomain(typed));

export const isWildcard = (from: string): boolean => from.endsWith('/*');

/** Whether an old address stands for a path. */
export const covers = (from: string, path: string): boolean =>
  isWildcard(from) ? path.startsWith(from.slice(0, -1)) : path === from;

/** The hosts' own files give a meaning to each of the signs that this refuses. */
function checkOldAddress(whole: string): string | undefined {
  const typed = dropDomain(whole);
  if (!typed.startsWith('/'))
    return 'Write the old address from its first slash on, such as /about-us, or whole, with https://';
  if (/[?#]/.test(typed))
    return 'A redirect goes by the path alone. Remove the part from ? or # on.';
  const path = typed.replace(/\/\*$/, '/');
  if (path.includes('*'))
    return 'A * stands for a whole folder, so write it last and after a slash: /category/*';
  const [sign] = /["\\:*?#%\p{C}\ufffd]|\/\/|\/\.\.?(?=\/|$)/u.exec(percentDecode(path)) ?? [];
  return (
    sign && `An old address cannot hold ${JSON.stringify(sign)}. Write it as a browser shows it.`
  );
}

function dropOwnOrigin(target: string, origin: string): string {
  const url = URL.parse(target);
  return url?.origin === origin ? url.pathname + url.search + url.hash : target;
}

function encodeTarget(target: string, origin: string): string {
  const address = new URL(target, origin).href.replace(/["\\]/g, encodeURIComponent);
  return target.startsWith('/') ? address.slice(origin.length) : address;
}

/** As on the hosts: the exact address first, and then the innermost folder. */
function findNextTarget(path: string, targets: Map<string, string>): string | undefined {
  const [from = ''] = targets.has(path)
    ? [path]
    : [...targets.keys()].filter((old) => covers(old, path)).sort((a, b) => b.length - a.length);
  return targets.get(from);
}

/** Follows a target through the other redirects. One that goes round has no end. */
function followRedirects(target: string, targets: Map<string, string>): string | undefined {
  let end = target;
  for (let steps = 0; steps <= targets.size; steps++) {
    const next = findNextTarget(normalisePath(end), targets);
    if (next === undefined) return end;
    end = next;
  }
  return undefined;
}

const findPage = (address: string, { pages }: Targets): string | undefined =>
  findTarget(address === '/index.html' ? '/' : address.replace(/\.html$/, ''), pages)?.path;

function checkVacancy(from: string, live: Targets): string | undefined {
  if (isWildcard(from)) {
    // Most hosts would redirect what the site has in the folder too.
    const own = [...live.pages.map(({ path }) => path), ...live.downloads, ...SITE_FOLDERS];
    const hidden = own.find((path) => covers(from, path));
    return hidden && `This would also redirect ${hidden}. List the old addresses one by one.`;
  }
  const page = findPage(from, live);
  if (page) return `This is an address of the page ${page}, so the redirect is not used.`;
  return live.downloads.includes(from) || RESERVED.test(from)
    ? 'The site itself uses this address. Remove the redirect.'
    : undefined;
}

/** The `redirects:` of site.yaml, and those of the slugs. One that leads to something held waits with it. */
export async function resolveRedirects(
  settings: SourceFile,
  context: Pick<ReferenceContext, 'input' | 'site' | 'siteUrl'>,
) {
  const site = context.site.live;
  const origin = URL.parse(context.siteUrl ?? '')?.origin ?? 'https://site.invalid';
  const editor = valueAt(settings.data, ['editor']) ? ['/admin'] : [];
  const live = { ...site, downloads: [...SITE_FILES, ...editor, ...site.downloads] };
  const entries = listStrings(valueAt(settings.data, ['redirects']))
    .flatMap(([[typed], target]) =>
      typeof typed === 'string'
        ? {
            typed,
            from: toOldPath(typed),
            to: replaceAlias(dropOwnOrigin(target, origin), live.pages),
            target,
          }
        : [],
    )
    // Every host sends `/team/`, `/team.html` and an alias to the page already.
    .filter(
      ({ typed, from, to, target }) =>
        typed === target || checkOldAddress(typed) || findPage(from, live) !== to,
    );
  const targets = new Map(
    entries.filter(({ from }) => !checkVacancy(from, live)).map(({ from, to }) => [from, to]),
  );

  // Only Netlify takes `/category/*` for `/category` too.
  for (const [from, to] of [...targets].filter(([old]) => isWildcard(old))) {
    const folder = from.slice(0, -2);
    if (!targets.has(folder) && !checkVacancy(folder, live)) targets.set(folder, to);
  }

  function checkTarget(from: string, to: string): string | undefined {
    if (targets.get(from) !== to)
      return 'A later redirect has the same old address. Remove one of them.';
    if (!/^(\/|https:)/i.test(to)) return 'Start the new address with / or https://';
    if (isWildcard(from) && /\*|:splat/.test(to))
      return 'All in the folder leads to one address. Write that, without * or :splat.';
    return undefined;
  }

  const reachable = {
    live,
    all: { ...context.site.all, downloads: [...live.downloads, ...context.site.all.downloads] },
  };
  const resolveEnd = (to: string) =>
    resolveLink(followRedirects(to, targets) ?? to, reachable, context);

  /** A page that is brought back takes its address from a redirect, so that only warns. */
  async function check({ typed, from, to }: (typeof entries)[number]): Promise<Verdict> {
    const idle = (advice: string, severity: Severity = 'blocker'): Verdict => ({
      problem: idleRedirect({ advice }),
      severity,
    });
    const [malformed, taken] = [checkOldAddress(typed), checkVacancy(from, live)];
    if (!malformed && taken && findPage(from, live)) return idle(taken, 'warning');
    const advice = malformed ?? taken ?? checkTarget(from, to);
    if (advice) return { problem: badRedirect({ advice }) };
    const end = followRedirects(to, targets);
    if (!end) return idle('This redirect goes round in a loop. Let it lead to a page.');
    // The last redirect of a chain answers for where it ends.
    const { problem, asset } = end === to ? await resolveEnd(to) : {};
    return problem && isMissingTarget(problem)
      ? idle(`This redirect leads nowhere. ${problem.message}`)
      : { problem, asset };
  }

  const checked = await Promise.all(
    entries.map(async (entry) => ({ ...(await check(entry)), path: ['redirects', entry.typed] })),
  );
  const findings = checked.flatMap(({ path, problem, severity }) => {
    if (!problem) return [];
    // The editor has all the redirects in one field.
    const editorMessage = `${path[1]}: ${problem.editorMessage}`;
    return findingAt(settings, { path }, { ...problem, editorMessage }, severity);
  });
  const redirects: Redirect[] = [];
  for (const [from, to] of hasError(findings) ? [] : targets) {
    const end = followRedirects(to, targets);
    const { isHeld, problem } = await resolveEnd(to);
    if (end && !isHeld && !problem) redirects.push({ from, to: encodeTarget(end, origin) });
  }
  for (const { path, aliases = [] } of live.pages)
    redirects.push(...aliases.map((from) => ({ from, to: path, isAutomatic: true })));
  const assets = checked.flatMap(({ asset, path }) => (asset ? { ...asset, path } : []));
  return { redirects, assets, findings };
}
