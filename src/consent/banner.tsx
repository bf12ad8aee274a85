import IconX from '@tabler/icons-react/icons/IconX';
import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { IconButton } from '~/components/icon-button';
import { useShell } from '~/components/shell-context';
import classes from './banner.module.css';
import { ALL_ACCEPTED, NECESSARY_ONLY, saveChoice } from './storage';

/** Tells the page how much of it the banner covers, so that the focused control stays in sight. */
function reserveHeight(banner: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    style.setProperty('--banner-height', `${banner.offsetHeight}px`);
    const focused = document.querySelector(
      ':is(main, footer) :is(a, button, input, select, textarea):focus',
    );
    const { top, bottom } = focused?.getBoundingClientRect() ?? { top: 0, bottom: 0 };
    const covered = bottom > banner.getBoundingClientRect().top && top < window.innerHeight;
    if (covered) focused?.scrollIntoView({ block: 'nearest' });
  });
  observer.observe(banner);
  return () => {
    observer.disconnect();
    style.removeProperty('--banner-height');
  };
}

interface Props {
  onPreferences: () => void;
  onDismiss: () => void;
}

export function Banner({ onPreferences, onDismiss }: Props): ReactNode {
  const copy = useShell().banner;
  return (
    <section
      ref={reserveHeight}
      aria-label={copy.label}
      className={classes.banner}
      data-screen-only
    >
      <p>{copy.message}</p>
      <div className={classes.choices}>
        <Button compact onClick={() => saveChoice(ALL_ACCEPTED)}>
          {copy.acceptAll}
        </Button>
        <Button compact onClick={() => saveChoice(NECESSARY_ONLY)}>
          {copy.necessaryOnly}
        </Button>
        <Button compact variant="outline" onClick={onPreferences}>
          {copy.preferences}
        </Button>
      </div>
      <IconButton label={copy.dismiss} className={classes.dismiss} onClick={onDismiss}>
        <IconX size={20} aria-hidden />
      </IconButton>
    </section>
  );
}
