import type { Result } from '../../content/pipeline.ts';
import { mergeTargets } from '../../content/resolve/site-index.ts';
import { localise } from '../../i18n/addresses.ts';
import type { SitePage } from '../check/protocol.ts';

/** Every page in every language, the held ones included. */
export const listSitePages = ({ locales }: Pick<Result, 'locales'>): SitePage[] =>
  locales.flatMap(({ all, pages }) => {
    const live = new Set(pages.map(({ path }) => path));
    return all.pages.map((page) => ({
      id: localise(page.path, { base: all.language.base }),
      addresses: mergeTargets([{ ...all, pages: [page], downloads: [] }]).pages.flatMap(
        ({ path, aliases = [] }) => [path, ...aliases],
      ),
      isLive: live.has(page.path),
      number: page.number,
    }));
  });
