import { countOpenedDraft } from '~/analytics/visit-counts';
import type { Notice } from '~/schemas/content/fields';
import type { FormLabels } from '~/schemas/content/forms';
import { mailtoLink, mailtoTarget, type MailDraft } from './links';

export interface Outcome extends Notice {
  isOpened: boolean;
}

function openLink(href: string): boolean {
  const { userAgent } = navigator;
  const target = mailtoTarget(userAgent);
  try {
    // `window.open` leaves a blank tab in Firefox. A clicked link does not, but cannot report a
    // blocked popup.
    if (target === '_self' || userAgent.includes('Firefox/')) {
      Object.assign(document.createElement('a'), { href, target }).click();
      return true;
    }
    // Null means blocked. Do not pass `noopener`, which always returns null, or close the window,
    // which cancels the launch.
    return window.open(href, target) !== null;
  } catch {
    return false;
  }
}

/** Hands the draft to the mail client and says how that went. Call it within the user's click. */
export function openDraft(draft: MailDraft, opened: Notice, labels: FormLabels): Outcome {
  const { href, hasBody } = mailtoLink(draft, navigator.userAgent);
  if (!openLink(href)) return { ...labels.blocked, isOpened: false };
  countOpenedDraft();
  return { ...opened, message: hasBody ? opened.message : labels.pasteMessage, isOpened: true };
}
