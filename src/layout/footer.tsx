import { Container, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '~/components/logo';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { FooterContacts, LegalLine, SocialLinks } from './footer-parts';
import classes from './footer.module.css';
import { LinkList } from './link-list';

export function Footer(): ReactNode {
  const { company, footer } = useShell();
  return (
    <footer className={classes.footer} data-screen-only>
      <Container>
        <div className={classes.columns}>
          <Stack className={classes.brand}>
            <Logo />
            <p className={text.muted}>{company.tagline}</p>
            <SocialLinks />
          </Stack>
          <nav aria-label={footer.label} className={classes.links}>
            {footer.groups.map(({ title, links }) => (
              <div key={title}>
                <h2 className={text.label}>{title}</h2>
                <LinkList links={links} />
              </div>
            ))}
          </nav>
          <FooterContacts address={company.address} />
        </div>
        <LegalLine links={footer.legalLinks} />
      </Container>
    </footer>
  );
}
