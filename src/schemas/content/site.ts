import * as z from 'zod';
import { flag, integer, sample, text, texts, type References } from './fields.ts';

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

export const siteFile = (refs: Pick<References, 'image'>) =>
  z.strictObject({
    sample,
    brand: text,
    logo: refs.image.optional(),
    tagline: text,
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
    office: texts('street', 'postalCode', 'city', 'country'),
    formattedAddress: text.optional(),
    social: z
      .strictObject({ twitter: webAddress.optional(), linkedin: webAddress.optional() })
      .default({}),
    responseTimes: z.strictObject({
      hotline: texts('initial', 'onSite'),
      faq: texts('remote', 'onSite'),
    }),
    encryptionKey: webAddress.optional(),
  });

export type Site = z.infer<ReturnType<typeof siteFile>>;
