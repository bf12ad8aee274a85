import IconChevronDown from '@tabler/icons-react/icons/IconChevronDown';
import IconSearch from '@tabler/icons-react/icons/IconSearch';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '~/components/button';
import button from '~/components/button.module.css';
import { openSearch } from '~/search/search';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { LanguageLinks } from '../language-links';
import { LinkList, toServiceLinks } from '../link-list';
import classes from './phone-links.module.css';

/** What the phone's menu holds: the links of the wide bar and of its dropdowns. */
export function PhoneLinks(): ReactNode {
  const { navigation, menu, insightsLink } = useShell();
  const aboutLinks = [...navigation.aboutLinks, ...(insightsLink ? [insightsLink] : [])];

  return (
    <div className={classes.links}>
      <div className={classes.actions}>
        <ButtonLink href="/contact" compact>
          {navigation.contactInDrawer}
        </ButtonLink>
        <Button
          variant="outline"
          compact
          icon={<IconSearch size={18} aria-hidden />}
          onClick={openSearch}
          data-needs-scripts
        >
          {navigation.search}
        </Button>
        <LanguageLinks className={`${button.button} ${button.outline} ${classes.language}`} />
      </div>
      <div>
        <p className={text.label}>{navigation.services}</p>
        {menu.map(({ name, services }) => (
          <details key={name} name="category" open={menu.length === 1} suppressHydrationWarning>
            <summary>
              <span>{name}</span>
              <IconChevronDown size={18} aria-hidden />
            </summary>
            <LinkList links={toServiceLinks(services)} />
          </details>
        ))}
        <LinkList
          links={[{ label: navigation.allServices, href: '/services' }, ...navigation.buyerLinks]}
        />
      </div>
      {aboutLinks.length > 0 && (
        <div>
          {navigation.about && <p className={text.label}>{navigation.about}</p>}
          <LinkList links={aboutLinks} />
        </div>
      )}
    </div>
  );
}
