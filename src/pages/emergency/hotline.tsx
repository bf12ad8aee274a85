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
  labels: EmergencyPage['hero'];
  subject: string;
}

export function HotlineHero({ labels, subject }: Props): ReactNode {
  const { company, hotline } = useShell();
  const { fallback, email } = hotline;
  return (
    <Container className={classes.layout}>
      <div className={classes.intro}>
        <p className={classes.brand}>{company.brand}</p>
        <h1>{labels.title}</h1>
        <p className={text.lead}>
          <RunningText>{labels.lead}</RunningText>
        </p>
      </div>
      <div className={classes.ways}>
        <HotlineCall label={labels.hotline} large />
        {fallback && (
          <p>
            <span>{labels.fallback && `${labels.fallback} `}</span>
            <a href={telHref(fallback)}>{fallback}</a>
          </p>
        )}
        <p>
          <span>{`${labels.email} `}</span>
          <a href={mailtoLink({ to: email, subject, body: '' }).href}>{email}</a>
          <span>{`. ${labels.emailHint}`}</span>
        </p>
      </div>
    </Container>
  );
}
