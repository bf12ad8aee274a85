import { Container, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '~/components/logo';
import { applySlugs } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import { FooterContacts, LegalLine, SocialLinks } from '~/layout/footer-parts';
import classes from '~/layout/footer.module.css';
import type { ComingSoonPage } from '~/schemas/content/pages/coming-soon';
import text from '~/theme/text.module.css';

export function LandingFooter({
  blurb,
  legalLink,
}: Pick<ComingSoonPage, 'blurb' | 'legalLink'>): ReactNode {
  const { company, footer, language } = useShell();
  // `legalLink` leads to the privacy policy but also mentions the terms, so link those too.
  const terms = footer.legalLinks.filter(
    ({ href }) => href === applySlugs('/terms', language.slugs),
  );
  return (
    <footer className={classes.footer}>
      <Container>
        <div className={classes.columns}>
          <Stack className={classes.brand}>
            <Logo />
            <p className={text.muted}>{blurb}</p>
            <SocialLinks />
          </Stack>
          <FooterContacts address={[company.city]} />
        </div>
        <LegalLine links={[{ label: legalLink, href: '/privacy-policy' }, ...terms]} />
      </Container>
    </footer>
  );
}
