import { useDidUpdate, useWindowEvent } from '@mantine/hooks';
import IconMenu2 from '@tabler/icons-react/icons/IconMenu2';
import IconX from '@tabler/icons-react/icons/IconX';
import { useEffect, useRef, type ReactNode } from 'react';
import iconButton from '~/components/icon-button.module.css';
import { openDialog, useDialog } from '~/router/open-dialog';
import { useShell } from '~/router/shell-context';
import { closeMenu, openMenu } from './details';
import classes from './phone-menu.module.css';

/**
 * The menu on narrow screens. After hydration it gets a history entry like a dialog, so that Back
 * and any navigation close it.
 */
export function PhoneMenu({ children }: { children: ReactNode }): ReactNode {
  const { navigation } = useShell();
  const menu = useRef<HTMLDetailsElement>(null);
  const { opened, onClose } = useDialog('menu');

  useEffect(() => {
    // It was opened before the scripts arrived.
    if (menu.current?.open) openDialog('menu');
  }, []);
  useDidUpdate(() => (opened ? openMenu : closeMenu)(menu.current), [opened]);
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && onClose());

  return (
    <details
      ref={menu}
      name="menu"
      className={classes.menu}
      onToggle={({ currentTarget }) => (currentTarget.open ? openDialog('menu') : onClose())}
      suppressHydrationWarning
    >
      <summary className={iconButton.button}>
        <IconMenu2 role="img" aria-label={navigation.menu} className={classes.whenClosed} />
        <IconX role="img" aria-label={navigation.closeMenu} className={classes.whenOpen} />
      </summary>
      <div className={classes.panel}>{children}</div>
    </details>
  );
}
