import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { Actions } from '~/components/button';
import type { HomePage } from '~/schemas/content/pages/home';
import { isDrawing } from '~/schemas/media';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import { Fortress, type LineNames } from './fortress';
import classes from './home-hero.module.css';
import { Terminal } from './terminal';
import { TypingHeadline } from './typing-headline';
import { RunningText } from '~/components/running-text';

export function HomeHero({
  eyebrow,
  headline,
  lead,
  actions,
  terminal,
  image,
  imageAlt = '',
  lines,
}: HomePage['hero'] & { lines: LineNames }): ReactNode {
  const { hero } = useShell().artwork;
  const picture = image ?? hero;
  return (
    <section className={classes.hero}>
      <Container className={classes.layout}>
        <div className={classes.intro}>
          <p className={text.label}>{eyebrow}</p>
          <TypingHeadline text={headline} />
          <p className={text.lead}>
            <RunningText>{lead}</RunningText>
          </p>
          <Actions actions={actions} />
        </div>
        {(picture ?? terminal) && (
          <div className={classes.picture}>
            {isDrawing(picture)
              ? !import.meta.env.WITHOUT_FORTRESS && <Fortress lines={lines} />
              : picture && <img {...picture} alt={imageAlt} />}
            {terminal && <Terminal {...terminal} />}
          </div>
        )}
      </Container>
    </section>
  );
}
