import ICAL from 'ical.js';
import { mailbox, telHref } from '../../../i18n/addresses.ts';
import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { Site } from '../../../schemas/content/site.ts';

// A line holds 75 octets, and the library leaves the space that continues it out of its count.
ICAL.foldLength = 74;

/** The hotline as a vCard 3.0, the version that both iOS and Android import. */
export function hotlineCard({ brand, phones, emails }: Site, title: string, url: string): string {
  const name = withoutSoftHyphens(title);
  const tel = (phone: string, ...type: string[]) => [
    'tel',
    { type: ['WORK', 'VOICE', ...type] },
    'phone-number',
    telHref(phone).slice('tel:'.length),
  ];
  return ICAL.stringify([
    'vcard',
    [
      ['version', {}, 'text', '3.0'],
      ['n', {}, 'text', [name, '', '', '', '']],
      ['fn', {}, 'text', name],
      ['org', {}, 'text', [brand]],
      tel(phones.primary, 'PREF'),
      ...(phones.fallback ? [tel(phones.fallback)] : []),
      ['email', { type: 'INTERNET' }, 'text', mailbox(emails.primary)],
      ['url', {}, 'uri', url],
    ],
    [],
  ]);
}
