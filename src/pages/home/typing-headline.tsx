import type { ReactNode } from 'react';
import classes from './typing-headline.module.css';

const TICK_MS = 100;

/**
 * Typed by CSS alone, so that it starts with the first paint and scripts change nothing. Every
 * character has its place from the start, so nothing moves.
 */
export function TypingHeadline({ text }: { text: string }): ReactNode {
  const characters = text.match(/\P{M}\p{M}*/gu) ?? [];
  return (
    <h1 aria-label={text} className={classes.headline}>
      <span aria-hidden translate="no">
        {characters.map((character, index) => (
          <span key={index} style={{ animationDelay: `${index * TICK_MS}ms` }}>
            {character}
          </span>
        ))}
      </span>
    </h1>
  );
}
