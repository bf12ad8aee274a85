import { memo, useState, type ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import { ButtonLink } from '~/components/button';
import { useShell } from '~/shell/shell-context';
import text from '~/theme/text.module.css';
import { Dropdown } from './dropdown';
import { LinkList, serviceLinks } from '../link-list';
import classes from './menus.module.css';

/** Memoised, so that opening a menu does not draw every service's link again. */
const ServiceMenu = memo(function ServiceMenu(): ReactNode {
  const { navigation, menu } = useShell();
  return (
    <>
      <div className={classes.categories}>
        {menu.map(({ name, services }) => (
          <div key={name}>
            <p className={text.label}>{name}</p>
            <LinkList label={name} links={serviceLinks(services)} />
          </div>
        ))}
      </div>
      <div className={classes.foot}>
        <ArrowLink href="/services">{navigation.allServices}</ArrowLink>
        <LinkList links={navigation.buyerLinks} />
        <ButtonLink href="/contact" compact>
          {navigation.contactInMenu}
        </ButtonLink>
      </div>
    </>
  );
});

/** The two dropdowns of a wide screen, of which at most one is open. */
export function Menus(): ReactNode {
  const { navigation } = useShell();
  const [open, setOpen] = useState<string>();

  const dropdown = (label: string) => ({
    label,
    opened: open === label,
    anyOpened: open !== undefined,
    onOpen: () => setOpen(label),
    onClose: () => setOpen((current) => (current === label ? undefined : current)),
  });

  return (
    <div className={classes.menus}>
      <Dropdown {...dropdown(navigation.services)} className={classes.services}>
        <ServiceMenu />
      </Dropdown>
      {navigation.about && navigation.aboutLinks.length > 0 && (
        <Dropdown {...dropdown(navigation.about)} className={classes.about}>
          <LinkList links={navigation.aboutLinks} />
        </Dropdown>
      )}
    </div>
  );
}
