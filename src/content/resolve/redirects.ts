import type { Asset } from '../assets/asset.ts';
import { defineProblem, findingAt, hasError, type Problem, type Severity } from '../findings.ts';
import type { SourceFile } from '../load/source.ts';
import { listStrings, valueAt } from '../values.ts';
import { replaceAlias } from './links.ts';
import {
  checkOldAddress,
  checkVacancy,
  covers,
  findPagePath,
  isWildcard,
  normalisePath,
  toOldPath,
} from './old-addresses.ts';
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

const badRedirect = defineProblem<{ advice: string }>('bad-redirect', ({ advice }) => advice);

const idleRedirect = defineProblem<{ advice: string }>('idle-redirect', ({ advice }) => advice);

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
        typed === target || checkOldAddress(typed) || findPagePath(from, live) !== to,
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
    if (!malformed && taken && findPagePath(from, live)) return idle(taken, 'warning');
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
