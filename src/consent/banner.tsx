import IconX from '@tabler/icons-react/icons/IconX';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { Button } from '~/components/button';
import { IconButton } from '~/components/icon-button';
import type { ConsentCopy } from '~/schemas/content/consent';
import { useShell } from '~/router/shell-context';
import classes from './banner.module.css';
import { keepFocusUncovered } from './keep-focus-uncovered';
import { ALL_ACCEPTED, NECESSARY_ONLY, saveChoice } from './storage';

interface Props {
  copy: ConsentCopy['banner'];
  onPreferences: () => void;
  onDismiss: () => void;
}

export function Banner({ copy, onPreferences, onDismiss }: Props): ReactNode {
  const { language } = useShell();
  const isBesideHotline = useMatch(`${language.base}/emergency`) !== null;
  return (
    <section
      ref={keepFocusUncovered}
      aria-label={copy.label}
      className={classes.banner}
      data-at-foot={isBesideHotline || undefined}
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
