import * as z from 'zod';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.ts';
import { artworkSettings, squareIcon } from './artwork.ts';
import { colours } from './colours.ts';
import { email, phone, siteAddress, spellingsOf, webAddress } from './contact-fields.ts';
import { date } from './date.ts';
import { flag, integer, list, sample, text, texts, type References } from './fields.ts';

export const languageCodes = list(
  z.string().regex(/^[a-z]{2}$/, 'Write two small letters, such as da'),
)
  .refine((codes) => new Set(codes).size === codes.length, 'Name each language once')
  .default([DEFAULT_LANGUAGE]);

/** One text for all languages, or one for each under its code. */
const wordsIn = (code: string) =>
  z
    .union(
      [text, z.record(z.string(), text)],
      'Write a text, or one for each language, as "da: text"',
    )
    .transform((words, context) => {
      const own = typeof words === 'string' ? words : words[code];
      if (own === undefined) context.addIssue(`Add "${code}:" and the text in that language`);
      return own ?? z.NEVER;
    });

const settings = (refs: Pick<References, 'image'>, words: ReturnType<typeof wordsIn>) =>
  z.strictObject({
    sample,
    brand: text,
    logo: refs.image.optional(),
    icon: squareIcon(refs.image).optional(),
    colours,
    artwork: artworkSettings(refs.image),
    languages: languageCodes,
    tagline: words,
    url: siteAddress,
    legalName: text,
    cvr: text,
    copyrightYear: integer,
    comingSoon: flag.default(false),
    notice: z
      .strictObject({
        text: words.pipe(z.string().max(160, 'Keep it to 160 characters, and link to the rest')),
        link: z.string().optional(),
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
    office: texts('street', 'postalCode').extend({ city: words, country: words }),
    formattedAddress: words.optional(),
    social: z
      .strictObject({ twitter: webAddress.optional(), linkedin: webAddress.optional() })
      .default({}),
    responseTimes: z
      .strictObject({
        hotline: z.strictObject({ initial: words, onSite: words }).optional(),
        faq: z.strictObject({ remote: words, onSite: words }).optional(),
      })
      .default({}),
    encryptionKey: webAddress.optional(),
    redirects: z
      .record(z.string(), text, 'Write each on a line of its own, as "/old-address: /new-address"')
      .optional(),
  });

/** The settings as the language `code` has them. */
export const siteFile = (refs: Parameters<typeof settings>[0], code: string) =>
  settings(refs, wordsIn(code)).transform((site) => ({ ...site, ...spellingsOf(site.url) }));

export type Site = z.infer<ReturnType<typeof siteFile>>;
