import { useEffect, useState, type ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import type { SearchData } from '~/content/.server/views/search-data';
import { fetchJson } from '~/router/fetch-json';
import type { Action } from '~/schemas/content/fields';
import { useShell } from '~/router/shell-context';
import classes from './suggestion.module.css';

/**
 * "Did you mean" on the 404 page. Key it by the path, so that a suggestion does not survive a
 * navigation.
 */
export function Suggestion({ pathname }: { pathname: string }): ReactNode {
  const { notFound, language } = useShell();
  const [page, setPage] = useState<Action>();

  useEffect(() => {
    // A failure only means that there is no suggestion.
    Promise.all([
      import('./similar-page'),
      fetchJson<SearchData>('/search-index.json', language.base),
    ])
      .then(([{ findSimilarPage }, data]) =>
        findSimilarPage(pathname.slice(language.base.length), data),
      )
      .then(setPage, () => undefined);
  }, [pathname, language.base]);

  return (
    <div role="status" className={classes.suggestion}>
      {page && (
        <>
          <p>{notFound.suggestion}</p>
          <ArrowLink href={page.href}>{page.label}</ArrowLink>
        </>
      )}
    </div>
  );
}
