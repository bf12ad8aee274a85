import type { ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import { ButtonLink } from '~/components/button';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { Dropdown } from './dropdown';
import { LinkList, toServiceLinks } from '../link-list';
import classes from './dropdowns.module.css';

function ServiceMenu(): ReactNode {
  const { navigation, menu } = useShell();
  return (
    <>
      <div className={classes.categories}>
        {menu.map(({ name, services }) => (
          <div key={name}>
            <p className={text.label}>{name}</p>
            <LinkList label={name} links={toServiceLinks(services)} />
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
}

/** The two dropdowns of a wide screen. */
export function Dropdowns(): ReactNode {
  const { navigation } = useShell();
  return (
    <div className={classes.dropdowns}>
      <Dropdown label={navigation.services} className={classes.services}>
        <ServiceMenu />
      </Dropdown>
      {navigation.about && navigation.aboutLinks.length > 0 && (
        <Dropdown label={navigation.about} className={classes.about}>
          <LinkList links={navigation.aboutLinks} />
        </Dropdown>
      )}
    </div>
  );
}
