import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import type { OwnPicture } from '~/schemas/content/artwork';
import type { ServiceLine } from '~/schemas/content/fields';
import { isDrawing } from '~/schemas/media';
import { useShell } from '~/router/shell-context';
import text from '~/theme/text.module.css';
import classes from './hero.module.css';
import { HotlineCall } from './hotline-call';
import { RunningText } from './running-text';

interface Props extends OwnPicture {
  eyebrow: ReactNode;
  title: string;
  lead?: string;
  /** Uses this service line's colour and artwork, in place of the fortress drawing. */
  line?: ServiceLine;
  /** Shows the emergency hotline above the title. */
  hotline?: boolean;
  back?: ReactNode;
  children?: ReactNode;
}

/** The top of an inner page. Without a picture of its own it has artwork, which a phone never loads. */
export function Hero({
  eyebrow,
  title,
  lead,
  line,
  image,
  imageAlt = '',
  hotline,
  back,
  children,
}: Props): ReactNode {
  const { hero, lines } = useShell().artwork;
  const shared = line ? lines[line] : isDrawing(hero) ? hero : undefined;
  const art = image ? undefined : shared;
  return (
    <section data-surface="base" data-line={line} className={classes.hero}>
      <Container
        className={classes.inner}
        mod={{ art: art && (line ? 'whole' : 'cut'), picture: Boolean(image) }}
        style={art && { '--art': `url(${JSON.stringify(art.src)})` }}
      >
        <div className={classes.text}>
          {back}
          {hotline && (
            <div className={classes.hotline}>
              <HotlineCall />
            </div>
          )}
          <p className={`${text.label} ${classes.eyebrow}`}>{eyebrow}</p>
          <h1>{title}</h1>
          {lead && (
            <p className={text.lead}>
              <RunningText>{lead}</RunningText>
            </p>
          )}
          {children && <div className={classes.more}>{children}</div>}
        </div>
        {image && <img {...image} alt={imageAlt} className={classes.picture} data-screen-only />}
      </Container>
    </section>
  );
}
