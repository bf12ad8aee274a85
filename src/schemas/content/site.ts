import * as z from 'zod';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.ts';
import { flag, integer, list, sample, text, texts, type References } from './fields.ts';

const email = z.email({
  pattern: z.regexes.html5Email,
  error: 'Write an e-mail address, such as hello@company.dk',
});
const phone = z
  .string()
  // A number copied from a web page often has no-break spaces.
  .overwrite((number) => number.replace(/\s/g, ' ').trim())
  .regex(/^\+\d[\d -]{6,20}$/, 'Write the number with its country code, such as +45 12 34 56 78');
const webAddress = z.url({
  protocol: /^https$/,
  error: 'Write an address that starts with https://',
});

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

/** The settings as the language `code` has them. */
export const siteFile = (refs: Pick<References, 'image'>, code: string, words = wordsIn(code)) =>
  z.strictObject({
    sample,
    brand: text,
    logo: refs.image.optional(),
    languages: languageCodes,
    tagline: words,
    url: webAddress
      .regex(
        /^https:\/\/[^/?#]+\/?$/,
        'Write the address without a path, such as https://company.dk',
      )
      .transform((address) => new URL(address).origin),
    legalName: text,
    cvr: text,
    copyrightYear: integer,
    comingSoon: flag.default(false),
    emails: z.strictObject({
      primary: email,
      support: email,
      careers: email,
      privacy: email,
      security: email.optional(),
    }),
    phones: z.strictObject({ primary: phone, fallback: phone.optional() }),
    office: texts('street', 'postalCode').extend({ city: words, country: words }),
    formattedAddress: words.optional(),
    social: z
      .strictObject({ twitter: webAddress.optional(), linkedin: webAddress.optional() })
      .default({}),
    responseTimes: z.strictObject({
      hotline: z.strictObject({ initial: words, onSite: words }),
      faq: z.strictObject({ remote: words, onSite: words }),
    }),
    encryptionKey: webAddress.optional(),
  });

export type Site = z.infer<ReturnType<typeof siteFile>>;
