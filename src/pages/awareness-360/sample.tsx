import IconPlayerPlayFilled from '@tabler/icons-react/icons/IconPlayerPlayFilled';
import type { ReactNode } from 'react';
import { Ring, RingArt } from '~/components/ring';
import type { AwarenessPage } from '~/schemas/content/pages/awareness';
import text from '~/theme/text.module.css';
import classes from './sample.module.css';

type Example = AwarenessPage['components']['items'][number]['example'];

/** A drawing of a poster, a film, a mail or a quiz, with the editor's words in it. */
export function Sample({
  label,
  kind,
  headline,
  lines,
  caption,
}: Example & { label: string }): ReactNode {
  return (
    <figure className={classes.figure}>
      <div data-surface="night" className={classes.stage}>
        <div
          data-surface={kind === 'video' ? 'night' : 'paper'}
          className={`${classes.sheet} ${classes[kind]}`}
        >
          {kind === 'poster' && (
            <RingArt size={100}>
              <Ring r={44} gate={3} strokeWidth={8} />
              <Ring r={26} gate={5} strokeWidth={3} />
              <path d="M-7-7H7V7H-7z" fill="currentColor" />
            </RingArt>
          )}
          {kind === 'video' && <IconPlayerPlayFilled size={56} aria-hidden />}
          <p className={classes.headline}>{headline}</p>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      </div>
      <figcaption className={text.label}>{`${label} · ${caption}`}</figcaption>
    </figure>
  );
}
