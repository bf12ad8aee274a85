import * as z from 'zod';

// Contact cards and web pages leave invisible marks and special spaces in what is copied from them.
const pasted = z.string().overwrite((typed) =>
  typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\s/g, ' ')
    .trim(),
);

/** Keeps the typed grouping, but drops what would break a `tel:` link, such as "(0)" or "Tlf.". */
export const phone = pasted
  .overwrite((number) =>
    number
      .normalize('NFKC')
      .replace(/^(tel|tlf)\.?:? */i, '')
      .replace(/\(0\)|[().]/g, ' ')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/^ *(\+|00) */, '+')
      .replace(/ +/g, ' ')
      .trim(),
  )
  .regex(/^\+\d[\d -]{6,20}$/, 'Write the number with its country code, such as +45 12 34 56 78')
  .meta({ verifyAs: 'phone' });

/** A browser's rule for an e-mail field, with the letters of any script. */
function isEmail(address: string): boolean {
  const domain = address.split('@')[1] ?? '';
  const canBeLinked = /^[ -~]*$/.test(domain) || URL.canParse(`https://${domain}`);
  return canBeLinked && z.regexes.html5Email.test(address.replace(/[\p{L}\p{M}]/gu, 'a'));
}

export const email = pasted
  .overwrite((address) => address.replace(/^mailto:/i, '').replace(/^[^<@]*<(.*)>$/, '$1'))
  .refine(isEmail, 'Write an e-mail address, such as hello@company.dk')
  .meta({ verifyAs: 'email' });

export const webAddress = pasted
  .pipe(z.url({ protocol: /^https$/, error: 'Write an address that starts with https://' }))
  .meta({ verifyAs: 'webAddress' });

export const siteAddress = webAddress
  .refine(
    (address) => /^https:\/\/[^/?#]+\/?$/.test(address),
    'Write the address without a path, such as https://company.dk',
  )
  .meta({ verifyAs: 'webAddress' });

/** `url` is for machines, which spell æ, ø and å in ASCII, and `shownUrl` is for people. */
export function spellAddress(address: string): { url: string; shownUrl: string } {
  const url = new URL(address).origin;
  return { url, shownUrl: /[^ -~]/.test(address) ? address.replace(/\/$/, '') : url };
}
