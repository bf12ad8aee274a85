import { useEffect } from 'react';
import { useLocation, useMatches, type DataStrategyResult } from 'react-router';

type Results = Record<string, DataStrategyResult>;

const visited = new Map<string, Results>();

/** Keeps the data of the page that is shown, which the router drops on leaving it. */
export function useCachePage(): void {
  const { pathname } = useLocation();
  const matches = useMatches();
  useEffect(() => {
    const results = matches.map(({ id, loaderData }) => [id, { type: 'data', result: loaderData }]);
    visited.set(pathname, Object.fromEntries(results));
  }, [pathname, matches]);
}

/** Client middleware that returns the cached data of a visited page, so that Back works offline. */
export const readPageCache = ({ request }: { request: Request }): Results | undefined =>
  visited.get(new URL(request.url).pathname);
