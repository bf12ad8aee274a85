import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';

/** A path that ends in a file name is no page, and the router cannot show it. */
const isPage = (href: string): boolean => /^(#|\/[^.?#]*([?#]|$))/.test(href);

/** Any link. One to a page of this site is prefetched on intent and followed without a reload. */
export function SiteLink({
  href,
  children,
  ...rest
}: ComponentProps<'a'> & { href: string }): ReactNode {
  return isPage(href) ? (
    <Link to={href} prefetch="intent" {...rest}>
      {children}
    </Link>
  ) : (
    <a href={href} {...rest}>
      {children}
    </a>
  );
}
