import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';

/** Whether the router can handle a link: an anchor, or a path without a file extension. */
const isPage = (href: string): boolean => /^(#|\/[^.?#]*([?#]|$))/.test(href);

interface Props extends ComponentProps<'a'> {
  href: string;
  /** The router's location state for the page that it leads to. */
  state?: object;
}

/**
 * Any link. One within the site stays in the language, and a page is prefetched on intent. With
 * `hrefLang`, the address is another language's: it is used as it is, and loads a new document.
 */
export function SiteLink({ href, state, children, ...rest }: Props): ReactNode {
  const { language } = useShell();
  const address = rest.hrefLang ? href : localise(href, language);
  return isPage(href) && !rest.hrefLang ? (
    <Link to={address} state={state} prefetch="intent" {...rest}>
      {children}
    </Link>
  ) : (
    <a href={address} {...rest}>
      {children}
    </a>
  );
}
