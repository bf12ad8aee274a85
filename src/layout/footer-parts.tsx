import { Group } from '@mantine/core';
import IconBrandLinkedin from '@tabler/icons-react/icons/IconBrandLinkedin';
import IconBrandX from '@tabler/icons-react/icons/IconBrandX';
import type { ReactNode } from 'react';
import { mailHref, telHref } from '~/i18n/addresses';
import iconButton from '~/components/icon-button.module.css';
import { useShell } from '~/router/shell-context';
import { SiteLink } from '~/components/site-link';
import { openPreferences } from '~/consent/consent';
import type { Action } from '~/schemas/content/fields';
import text from '~/theme/text.module.css';
import classes from './footer.module.css';
import { LanguageLinks } from './language-links';
import { LinkList } from './link-list';

const NETWORKS = [
  ['twitter', IconBrandX],
  ['linkedin', IconBrandLinkedin],
] as const;

export function SocialLinks(): ReactNode {
  const { company, footer } = useShell();
  return (
    <Group gap={0} ml={-10}>
      {NETWORKS.map(
        ([network, NetworkIcon]) =>
          company.social[network] && (
            <a
              key={network}
              href={company.social[network]}
              target="_blank"
              rel="noopener noreferrer"
              aria-label={`${footer[network]} ${footer.newTab}`}
              className={iconButton.button}
            >
              <NetworkIcon size={22} aria-hidden />
            </a>
          ),
      )}
    </Group>
  );
}

export function FooterContacts({ address }: { address: string[] }): ReactNode {
  const { company, footer } = useShell();
  return (
    <div>
      <h2 className={text.label}>{footer.contacts}</h2>
      <LinkList
        links={[
          { label: company.email, href: mailHref(company.email) },
          { label: company.phone, href: telHref(company.phone) },
        ]}
      />
      <address className={text.muted} translate="no">
        {address.join('\n')}
      </address>
    </div>
  );
}

export function LegalLine({ links }: { links: Action[] }): ReactNode {
  const { footer, hasSamples, otherLanguages } = useShell();
  return (
    <div className={classes.legal}>
      <div>
        <p>{`${footer.copyright} ${footer.registration}`}</p>
        {hasSamples && <p>{footer.sampleNotice}</p>}
      </div>
      <ul>
        {links.map(({ label, href }) => (
          <li key={href}>
            <SiteLink href={href}>{label}</SiteLink>
          </li>
        ))}
        <li data-needs-scripts>
          <button type="button" onClick={openPreferences}>
            {footer.preferences}
          </button>
        </li>
        {otherLanguages.length > 0 && (
          <li>
            <LanguageLinks className={classes.language} />
          </li>
        )}
      </ul>
    </div>
  );
}
