import '@mantine/core/styles/CloseButton.layer.css';
import '@mantine/core/styles/Notification.layer.css';
import '@mantine/notifications/styles.layer.css';
import { Notifications, notifications } from '@mantine/notifications';
import { useEffect, type ReactNode } from 'react';
import classes from './notices.module.css';

const SHOWN_FOR_MS = 10_000;

/** Mounted with a form, so that no other page pays for it. */
export function Notices(): ReactNode {
  useEffect(() => () => notifications.clean(), []);
  return (
    <Notifications
      position="top-right"
      autoClose={SHOWN_FOR_MS}
      classNames={{ root: classes.root, notification: classes.notice }}
    />
  );
}
