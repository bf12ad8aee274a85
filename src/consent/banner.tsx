import IconX from '@tabler/icons-react/icons/IconX';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { Button } from '~/components/button';
import { IconButton } from '~/components/icon-button';
import type { ConsentLabels } from '~/schemas/content/consent';
import { localise } from '~/i18n/addresses';
import { useShell } from '~/router/shell-context';
import classes from './banner.module.css';
import { keepFocusUncovered } from './keep-focus-uncovered';
import { ALL_ACCEPTED, NECESSARY_ONLY, saveChoice } from './storage';

interface Props {
  labels: ConsentLabels['banner'];
  onPreferences: () => void;
  onDismiss: () => void;
}

export function Banner({ labels, onPreferences, onDismiss }: Props): ReactNode {
  const { language } = useShell();
  const isBesideHotline = useMatch(localise('/emergency', language)) !== null;
  return (
    <section
      ref={keepFocusUncovered}
      aria-label={labels.label}
      className={classes.banner}
      data-at-foot={isBesideHotline || undefined}
      data-screen-only
    >
      <p>{labels.message}</p>
      <div className={classes.choices}>
        <Button compact onClick={() => saveChoice(ALL_ACCEPTED)}>
          {labels.acceptAll}
        </Button>
        <Button compact onClick={() => saveChoice(NECESSARY_ONLY)}>
          {labels.necessaryOnly}
        </Button>
        <Button compact variant="outline" onClick={onPreferences}>
          {labels.preferences}
        </Button>
      </div>
      <IconButton label={labels.dismiss} className={classes.dismiss} onClick={onDismiss}>
        <IconX size={20} aria-hidden />
      </IconButton>
    </section>
  );
}
