import ICAL from 'ical.js';
import { mailbox, telHref } from '../../../i18n/addresses.ts';
import { withoutSoftHyphens } from '../../../i18n/soft-hyphens.ts';
import type { SiteSettings } from '../../../schemas/content/site.ts';
import { getHotline } from '../../resolve/hotline.ts';

// A vCard line holds 75 octets, and ical.js does not count the space that starts a continuation
// line.
ICAL.foldLength = 74;

/** The hotline as a vCard 3.0, the version that both iOS and Android import. */
export function buildHotlineCard(site: SiteSettings, title: string, url: string): string {
  const { phone, fallback, email, hours, otherwise } = getHotline(site);
  const note = withoutSoftHyphens([hours, otherwise].filter(Boolean).join('\n'));
  const name = withoutSoftHyphens(title);
  const tel = (number: string, ...type: string[]) => [
    'tel',
    { type: ['WORK', 'VOICE', ...type] },
    'phone-number',
    telHref(number).slice('tel:'.length),
  ];
  return ICAL.stringify([
    'vcard',
    [
      ['version', {}, 'text', '3.0'],
      ['n', {}, 'text', [name, '', '', '', '']],
      ['fn', {}, 'text', name],
      ['org', {}, 'text', [site.brand]],
      tel(phone, 'PREF'),
      ...(fallback ? [tel(fallback)] : []),
      ['email', { type: 'INTERNET' }, 'text', mailbox(email)],
      ['url', {}, 'uri', url],
      ...(note ? [['note', {}, 'text', note]] : []),
    ],
    [],
  ]);
}
