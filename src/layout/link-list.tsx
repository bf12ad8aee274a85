import type { ReactNode } from 'react';
import { serviceHref } from '~/i18n/addresses';
import { SiteLink } from '~/components/site-link';
import type { Action } from '~/schemas/content/fields';
import classes from './link-list.module.css';

export const toServiceLinks = (services: { id: string; title: string }[]): Action[] =>
  services.map(({ id, title }) => ({ label: title, href: serviceHref(id) }));

export function LinkList({ label, links }: { label?: string; links: Action[] }): ReactNode {
  return (
    <ul aria-label={label} className={classes.list}>
      {links.map((link) => (
        <li key={link.href}>
          <SiteLink href={link.href}>{link.label}</SiteLink>
        </li>
      ))}
    </ul>
  );
}
