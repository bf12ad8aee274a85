import { Container, Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { mailHref } from '~/i18n/addresses';
import { Icon } from '~/components/icon';
import { Logo } from '~/components/logo';
import { useShell } from '~/router/shell-context';
import { getContent, requirePage } from '~/content/.server/content';
import { EmergencyButton } from '~/layout/emergency-button';
import { STANDALONE } from '~/layout/frame';
import { countColumns } from '~/theme/columns';
import text from '~/theme/text.module.css';
import type { Route } from './+types/route';
import classes from './coming-soon.module.css';
import { LandingFooter } from './landing-footer';
import { RunningText } from '~/components/running-text';

export const handle = STANDALONE;

export async function loader({ request }: Route.LoaderArgs) {
  return requirePage(await getContent(request), 'coming-soon');
}

export default function ComingSoon({ loaderData }: Route.ComponentProps): ReactNode {
  const { title, intro, invitation, caption, cards, blurb, legalLink } = loaderData;
  const { company, lines, artwork } = useShell();
  const shown = [...new Set(cards.map(({ line }) => line))];
  return (
    <>
      <Container component="header" className={classes.header}>
        <Logo />
        <EmergencyButton />
      </Container>
      <Container component="main" id="main" tabIndex={-1} className={classes.main}>
        <div className={classes.intro}>
          <Group component="ul" gap="xs" hidden={shown.length === 0}>
            {shown.map((line) => (
              <li key={line} data-line={line} className={`${text.label} ${classes.badge}`}>
                {lines[line]}
              </li>
            ))}
          </Group>
          <h1>{title}</h1>
          <p className={text.lead}>
            <RunningText>{intro}</RunningText>
          </p>
          <p className={text.lead}>
            <span>{`${invitation} `}</span>
            <a href={mailHref(company.email)}>{company.email}</a>
          </p>
        </div>
        {shown.some((line) => artwork.lines[line]) && (
          <figure className={classes.circles}>
            {shown.map((line) => (
              <div key={line} data-line={line}>
                {artwork.lines[line] && <img {...artwork.lines[line]} alt="" loading="lazy" />}
                <p className={text.label}>{lines[line]}</p>
              </div>
            ))}
            {caption && <figcaption>{caption}</figcaption>}
          </figure>
        )}
        <SimpleGrid
          component="ul"
          cols={{ base: 1, sm: countColumns(cards.length, 3) }}
          hidden={cards.length === 0}
          className={classes.cards}
        >
          {cards.map((card) => (
            <li key={card.title} data-line={card.line}>
              <Icon paths={card.icon} />
              <h2>{card.title}</h2>
              <p className={text.small}>{card.description}</p>
            </li>
          ))}
        </SimpleGrid>
      </Container>
      <LandingFooter blurb={blurb} legalLink={legalLink} />
    </>
  );
}
