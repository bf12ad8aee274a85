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
      {/* At the bottom, clear of the emergency button and of the draft's heading. */}
      <Notifications
        position="bottom-right"
        autoClose={SHOWN_FOR_MS}
        classNames={{ notification: 'notice' }}
      />
    </>
  );
}
