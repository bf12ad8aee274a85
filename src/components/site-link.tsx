import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';

/** Whether the router can handle a link: an anchor, or a path without a file extension. */
const isPage = (href: string): boolean => /^(#|\/[^.?#]*([?#]|$))/.test(href);

/** Any link. One within the site stays in the language, and a page is prefetched on intent. */
export function SiteLink({
  href,
  children,
  ...rest
}: ComponentProps<'a'> & { href: string }): ReactNode {
  const address = localise(href, useShell().language.base);
  return isPage(href) ? (
    <Link to={address} prefetch="intent" {...rest}>
      {children}
    </Link>
  ) : (
    <a href={address} {...rest}>
      {children}
    </a>
  );
}
