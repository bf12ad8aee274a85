import '@mantine/core/styles/InlineInput.layer.css';
import '@mantine/core/styles/Switch.layer.css';
import { Drawer, Group, Modal, Switch } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '~/components/button';
import type { DialogProps } from '~/router/open-dialog';
import { dialogStyles } from '~/theme/dialog-styles';
import type { ConsentLabels } from '~/schemas/content/consent';
import text from '~/theme/text.module.css';
import classes from './preferences-dialog.module.css';
import { CATEGORIES, choiceStore, NECESSARY_ONLY, saveChoice, type Preferences } from './storage';

export function PreferencesDialog({
  labels,
  opened,
  onClose,
}: DialogProps & { labels: ConsentLabels['dialog'] }): ReactNode {
  const id = useId();
  const wide = useMediaQuery('(min-width: 768px)', false, { getInitialValueInEffect: false });
  const [changes, setChanges] = useState<Partial<Preferences>>();
  if (changes && !opened) setChanges(undefined);
  const switches = { ...(choiceStore.getState().choice ?? NECESSARY_ONLY), ...changes };

  const body = (
    <>
      <p className={text.small}>{labels.description}</p>
      <ul className={classes.categories}>
        {CATEGORIES.map((category) => (
          <li key={category}>
            <Switch
              size="md"
              labelPosition="left"
              withThumbIndicator={false}
              classNames={{ body: classes.row, label: classes.label, track: classes.track }}
              label={labels.categories[category].title}
              aria-describedby={`${id}-${category}`}
              checked={switches[category]}
              disabled={category === 'necessary'}
              onChange={(event) =>
                setChanges({ ...changes, [category]: event.currentTarget.checked })
              }
            />
            <p id={`${id}-${category}`} className={text.small}>
              {labels.categories[category].description}
            </p>
          </li>
        ))}
      </ul>
      <Group gap="xs" className={classes.actions}>
        <Button compact onClick={() => saveChoice(switches)}>
          {labels.save}
        </Button>
        <Button compact variant="outline" onClick={onClose}>
          {labels.cancel}
        </Button>
      </Group>
    </>
  );

  const shared = {
    opened,
    onClose,
    title: labels.title,
    ...dialogStyles('paper', labels.close),
  };
  return wide ? (
    <Drawer position="right" size={480} {...shared}>
      {body}
    </Drawer>
  ) : (
    <Modal centered {...shared}>
      {body}
    </Modal>
  );
}
