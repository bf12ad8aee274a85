import '@mantine/core/styles/CloseButton.layer.css';
import { Notifications, notifications } from '@mantine/notifications';
import { useEffect, type ReactNode } from 'react';
import stylesheet from './notices.css?url';

const SHOWN_FOR_MS = 10_000;

/** Mounted with a form, so that no other page pays for it. Its styles stay out of the page's HTML. */
export function Notices(): ReactNode {
  useEffect(() => () => notifications.clean(), []);
  return (
    <>
      <link rel="stylesheet" href={stylesheet} />
      <Notifications
        position="top-right"
        autoClose={SHOWN_FOR_MS}
        classNames={{ root: 'notices', notification: 'notice' }}
      />
    </>
  );
}
