import * as z from 'zod';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.ts';
import { analyticsSettings } from './analytics.ts';
import { artworkSettings } from './artwork.ts';
import { colours, theme } from './colours.ts';
import { email, phone, siteAddress, spellAddress, webAddress } from './contact-fields.ts';
import { date } from './date.ts';
import { editorSettings } from './editor.ts';
import {
  flag,
  image,
  integer,
  link,
  list,
  sample,
  text,
  texts,
  translated,
  type Resolved,
} from './fields.ts';
import { fontSettings } from './fonts.ts';
import { hotlineSettings } from './hotline.ts';
import { privacySettings } from './privacy.ts';

export const languageCodes = list(
  z.string().regex(/^[a-z]{2}$/, 'Write two small letters, such as da'),
)
  .refine((codes) => new Set(codes).size === codes.length, 'Name each language once')
  .default([DEFAULT_LANGUAGE]);

/** A folder that names an earlier format, or none, is migrated. */
export const CURRENT_FORMAT = '4';

const translatedText = translated();

const KEY_PLACE = 'a file such as files/pgp-key.asc, or an address that starts with https://';
const publicKey = text
  .refine(
    (place) => /^\/?files\//.test(place) || webAddress.safeParse(place).success,
    `Write ${KEY_PLACE}`,
  )
  .meta({ refersTo: 'publicKey', description: `An OpenPGP public key: ${KEY_PLACE}` })
  .brand('publicKey');

/** With or without `www.` A subdomain or a path can lead to a server of the firm's own. */
function isSameSite(...addresses: string[]): boolean {
  const [one, other] = addresses.map((address) => {
    const url = URL.parse(address);
    return url && url.host.replace(/^www\./, '') + url.pathname;
  });
  return Boolean(one) && one === other;
}

export const siteFile = z
  .strictObject({
    format: z.literal(CURRENT_FORMAT).optional(),
    launched: flag.optional().meta({
      hint: 'Until you choose Yes, every page says that the site is not launched, and search engines are kept out.',
    }),
    sample,
    brand: text,
    logo: image.optional(),
    logoOnDark: image.optional().describe('Takes the place of the logo on a dark background'),
    icon: image.optional(),
    monogram: flag.optional().meta({
      hint: 'Without a logo or an icon, show the first letter of the name in place of the ring.',
    }),
    theme,
    colours,
    fonts: fontSettings,
    artwork: artworkSettings,
    languages: languageCodes,
    tagline: translatedText,
    url: siteAddress,
    legalName: text,
    cvr: text.meta({ verifyAs: 'cvr' }),
    copyrightYear: integer,
    comingSoon: flag.default(false),
    notice: z
      .strictObject({
        text: translated(text.max(160, 'Keep it to 160 characters, and link to the rest')),
        link: link.meta({ refersTo: 'noticeLink' }).optional(),
        lastDay: date.optional(),
      })
      .optional(),
    emails: z.strictObject({
      primary: email,
      support: email.optional(),
      careers: email.optional(),
      privacy: email.optional(),
      security: email.optional(),
    }),
    phones: z.strictObject({ primary: phone, fallback: phone.optional() }),
    hotline: hotlineSettings,
    booking: webAddress.optional().meta({ refersTo: 'link' }),
    office: texts('street', 'postalCode').extend({ city: translatedText, country: translatedText }),
    formattedAddress: translatedText.optional(),
    social: z
      .strictObject({ twitter: webAddress.optional(), linkedin: webAddress.optional() })
      .default({}),
    responseTimes: z
      .strictObject({
        hotline: z
          .strictObject({ initial: translatedText, onSite: translatedText.optional() })
          .optional(),
        faq: z
          .strictObject({ remote: translatedText, onSite: translatedText.optional() })
          .optional(),
      })
      .default({}),
    privacy: privacySettings,
    encryptionKey: publicKey.optional(),
    downloads: z
      .array(text.meta({ refersTo: 'download', description: 'The name of a file in files' }))
      .default([])
      .meta({
        title: 'Downloads without a link',
        hint: 'A download is published when a page links to it. List here any that should be published all the same, such as brochure.pdf.',
      }),
    analytics: analyticsSettings.optional(),
    consentBanner: flag.default(true),
    hsts: z.strictObject({ includeSubdomains: flag }).optional(),
    editor: editorSettings.optional(),
    redirects: z
      .record(z.string(), text, 'Write each on a line of its own, as "/old-address: /new-address"')
      .optional(),
  })
  .refine(({ analytics, consentBanner }) => consentBanner || !analytics, {
    path: ['consentBanner'],
    error:
      'Visit counts need consent, which the banner asks for. Keep the banner, or turn the counts off',
  })
  .refine(({ analytics, url }) => !analytics || !isSameSite(analytics.url, url), {
    path: ['analytics', 'url'],
    error:
      'This is the address of your own site. Write where Plausible or Matomo runs, such as https://plausible.io or https://company.matomo.cloud',
  })
  .transform((site) => ({ ...site, ...spellAddress(site.url) }));

export type SiteSettings = Resolved<typeof siteFile>;
