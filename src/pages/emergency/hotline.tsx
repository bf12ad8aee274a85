import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { HotlineCall } from '~/components/hotline-call';
import { RunningText } from '~/components/running-text';
import { telHref } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import { mailtoLink } from '~/forms/draft/links';
import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import text from '~/theme/text.module.css';
import classes from './hotline.module.css';

interface Props {
  copy: EmergencyPage['hero'];
  subject: string;
}

export function HotlineHero({ copy, subject }: Props): ReactNode {
  const { company, hotline } = useShell();
  const { fallback, email } = hotline;
  return (
    <Container className={classes.layout}>
      <div className={classes.words}>
        <p className={classes.brand}>{company.brand}</p>
        <h1>{copy.title}</h1>
        <p className={text.lead}>
          <RunningText>{copy.lead}</RunningText>
        </p>
      </div>
      <div className={classes.ways}>
        <HotlineCall label={copy.hotline} large />
        {fallback && (
          <p>
            <span>{copy.fallback && `${copy.fallback} `}</span>
            <a href={telHref(fallback)}>{fallback}</a>
          </p>
        )}
        <p>
          <span>{`${copy.email} `}</span>
          <a href={mailtoLink({ to: email, subject, body: '' }).href}>{email}</a>
          <span>{`. ${copy.emailHint}`}</span>
        </p>
      </div>
    </Container>
  );
}
