import { Container } from '@mantine/core';
import IconX from '@tabler/icons-react/icons/IconX';
import type { ReactNode } from 'react';
import { IconButton } from '~/components/icon-button';
import { SiteLink } from '~/components/site-link';
import type { Shell } from '~/content/.server/views/shell';
import { useShell } from '~/router/shell-context';
import classes from './site-notice.module.css';

/**
 * The `handle` of a route that renders `SiteNotice` itself, as the emergency page does below its
 * hotline.
 */
export const PLACES_NOTICE = 'places-notice';

/**
 * Hides an expired or dismissed notice. It runs as an inline script before the first paint, so that
 * the page does not jump, and can use nothing outside itself.
 */
function hideNoticeWhenDue({ id, endsAt }: DOMStringMap): void {
  const hide = () => document.documentElement.toggleAttribute('data-notice-off', true);
  function check(): void {
    if (Date.now() >= Number(endsAt)) hide();
    try {
      if (sessionStorage.dismissed_notice === id) hide();
    } catch {
      // With storage blocked, the notice returns with each load.
    }
  }
  check();
  // Back may bring up a page from before it was dismissed.
  addEventListener('pageshow', check);
  addEventListener('click', ({ target }) => {
    if (!(target instanceof Element && target.closest('[data-dismiss-notice]'))) return;
    hide();
    document.getElementById('main')?.focus({ preventScroll: true });
    try {
      sessionStorage.dismissed_notice = id;
    } catch {
      // As above.
    }
  });
}

const SCRIPT = import.meta.env.SSR ? `(${hideNoticeWhenDue})(document.currentScript.dataset)` : '';

export function NoticeScript({ id, endsAt }: NonNullable<Shell['notice']>): ReactNode {
  return (
    <script
      data-id={id}
      data-ends-at={endsAt}
      dangerouslySetInnerHTML={{ __html: SCRIPT }}
      suppressHydrationWarning
    />
  );
}

/** The notice of `site.yaml`. It scrolls away with the page. */
export function SiteNotice({ underBar }: { underBar?: boolean }): ReactNode {
  const { notice } = useShell();
  if (!notice) return null;
  const { label, text, link, dismiss } = notice;
  return (
    <section
      aria-label={label}
      className={classes.notice}
      data-under-bar={underBar}
      data-screen-only
    >
      <Container className={classes.inner}>
        <p>{link ? <SiteLink href={link}>{text}</SiteLink> : text}</p>
        {dismiss && (
          <IconButton label={dismiss} data-dismiss-notice data-needs-scripts>
            <IconX size={18} aria-hidden />
          </IconButton>
        )}
      </Container>
    </section>
  );
}
