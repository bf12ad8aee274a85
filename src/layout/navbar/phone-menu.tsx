import { useDisclosure } from '@mantine/hooks';
import IconMenu2 from '@tabler/icons-react/icons/IconMenu2';
import type { ReactNode } from 'react';
import { IconButton } from '~/components/icon-button';
import iconButton from '~/components/icon-button.module.css';
import { lazyDialog } from '~/loading/lazy-dialog';
import { useShell } from '~/shell/shell-context';
import { useHydrated } from '~/loading/use-hydrated';

const MenuDrawer = lazyDialog(async () => (await import('./menu-drawer')).MenuDrawer);

export function PhoneMenu(): ReactNode {
  const label = useShell().navigation.menu;
  const [opened, { open, close }] = useDisclosure();
  const icon = <IconMenu2 aria-hidden />;

  if (!useHydrated()) {
    return (
      <a href="#site-links" aria-label={label} className={iconButton.button}>
        {icon}
      </a>
    );
  }
  return (
    <>
      <IconButton label={label} aria-haspopup="dialog" aria-expanded={opened} onClick={open}>
        {icon}
      </IconButton>
      <MenuDrawer opened={opened} onClose={close} />
    </>
  );
}
