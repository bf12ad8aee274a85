import { Container } from '@mantine/core';
import { useSyncExternalStore, type ReactNode } from 'react';
import IconSearch from '@tabler/icons-react/icons/IconSearch';
import { ButtonLink } from '~/components/button';
import { IconButton } from '~/components/icon-button';
import { Logo } from '~/components/logo';
import { useShell } from '~/router/shell-context';
import { SiteLink } from '~/components/site-link';
import { useHydrated } from '~/router/use-hydrated';
import { openSearch } from '~/search/search';
import { EmergencyButton } from '../emergency-button';
import { LanguageLinks } from '../language-links';
import { Dropdowns } from './dropdowns';
import classes from './navbar.module.css';
import { PhoneLinks } from './phone-links';
import { PhoneMenu } from './phone-menu';

const OPAQUE_AFTER_PX = 20;

function onScroll(notify: () => void): () => void {
  window.addEventListener('scroll', notify, { passive: true });
  return () => window.removeEventListener('scroll', notify);
}

/**
 * The `<header>`, in a component of its own so that scrolling does not rerender its children. Tests
 * wait for `data-hydrated`.
 */
function Bar({ children }: { children: ReactNode }): ReactNode {
  // Without scripts the bar cannot follow the scrolling, so it is opaque until they run.
  const hydrated = useHydrated();
  const atTop = useSyncExternalStore(
    onScroll,
    () => hydrated && window.scrollY <= OPAQUE_AFTER_PX,
    () => false,
  );
  return (
    <header
      className={classes.bar}
      data-at-top={atTop || undefined}
      data-hydrated={hydrated || undefined}
      data-screen-only
    >
      {children}
    </header>
  );
}

export function Navbar(): ReactNode {
  const { navigation, insightsLink } = useShell();

  return (
    <Bar>
      <Container component="nav" aria-label={navigation.label} className={classes.inner}>
        <SiteLink href="/" className={classes.home}>
          <Logo />
        </SiteLink>
        <div className={classes.wide}>
          <Dropdowns />
          {insightsLink && (
            <SiteLink href={insightsLink.href} className={classes.link}>
              {insightsLink.label}
            </SiteLink>
          )}
          <span className={classes.gap} />
          <LanguageLinks className={classes.link} />
          <IconButton
            label={navigation.search}
            onClick={openSearch}
            aria-keyshortcuts="Control+K Meta+K"
            data-needs-scripts
          >
            <IconSearch size={20} aria-hidden />
          </IconButton>
          <ButtonLink href="/contact" variant="outline" compact>
            {navigation.contactInBar}
          </ButtonLink>
        </div>
        <EmergencyButton />
        <div className={classes.narrow}>
          <PhoneMenu>
            <PhoneLinks />
          </PhoneMenu>
        </div>
      </Container>
    </Bar>
  );
}
