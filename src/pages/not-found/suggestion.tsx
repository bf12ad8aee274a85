import { useEffect, useState, type ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import type { SearchData } from '~/content/.server/views/search-data';
import { localise } from '~/i18n/addresses';
import type { Language } from '~/i18n/languages';
import { fetchJson } from '~/router/fetch-json';
import type { Action } from '~/schemas/content/fields';
import { useShell } from '~/router/shell-context';
import classes from './suggestion.module.css';

/** The language that a path starts with, if any. People often type Denmark's `/dk` for `/da`. */
function findLanguage(pathname: string, languages: Language[]): Language | undefined {
  const start = pathname.split('/')[1]?.toLowerCase();
  return languages.find(({ code }) => code === (start === 'dk' ? 'da' : start));
}

async function suggestPage(path: string, { name, base }: Language): Promise<Action | undefined> {
  if (path.length <= 1) return { label: name, href: '/' };
  const [{ findSimilarPage }, data] = await Promise.all([
    import('./similar-page'),
    fetchJson<SearchData>('/search-index.json', base),
  ]);
  return findSimilarPage(path, data);
}

/** "Did you mean" on the 404 page. Key it by the path, so that it does not survive a navigation. */
export function Suggestion({ pathname }: { pathname: string }): ReactNode {
  const { notFound, language: own, otherLanguages } = useShell();
  const [page, setPage] = useState<Action>();
  const named = findLanguage(pathname, [own, ...otherLanguages]);
  const language = named ?? own;
  const path = named ? pathname.replace(/^\/[^/]+/, '') : pathname;

  useEffect(() => {
    // A failure only means that there is no suggestion.
    suggestPage(path, language).then(setPage, () => undefined);
  }, [path, language]);

  const { code, locale } = language;
  const otherLanguage = page &&
    language !== own && { href: localise(page.href, language), hrefLang: code, lang: locale };
  return (
    <div role="status" className={classes.suggestion}>
      {page && (
        <>
          <p>{notFound.suggestion}</p>
          <ArrowLink href={page.href} {...otherLanguage}>
            {page.label}
          </ArrowLink>
        </>
      )}
    </div>
  );
}
