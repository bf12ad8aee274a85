import { PAGE_PATHS } from '../../src/content/.server/addresses';
import type { Site } from '../../src/schemas/content/site';

// RFC 9116 recommends less than a year.
const LIFETIME_MS = 360 * 24 * 60 * 60 * 1000;

export function securityTxt({ url, emails, encryptionKey }: Site, now: Date): string {
  const mailbox = encodeURIComponent(emails.security ?? emails.primary).replace('%40', '@');
  const expiryDay = new Date(now.getTime() + LIFETIME_MS).toISOString().slice(0, 10);
  const fields = {
    Contact: `mailto:${mailbox}`,
    Expires: `${expiryDay}T00:00:00Z`,
    Encryption: encryptionKey && new URL(encryptionKey).href,
    Canonical: `${url}/.well-known/security.txt`,
    Policy: url + PAGE_PATHS.security,
    'Preferred-Languages': 'en, da',
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? [`${name}: ${value}\n`] : []))
    .join('');
}
