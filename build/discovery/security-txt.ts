import { localise, mailHref } from '../../src/i18n/addresses.ts';
import type { Content } from '../../src/content/kinds/content.ts';

// RFC 9116 recommends less than a year.
const LIFETIME_MS = 360 * 24 * 60 * 60 * 1000;

/** When a security.txt expires, and the start of the day on which it was built. */
export function parseSecurityTxt(text: string): { builtAt: number; expiresAt: number } | undefined {
  const expiresAt = Date.parse(/^Expires: (.+)$/m.exec(text)?.[1] ?? '');
  return expiresAt ? { builtAt: expiresAt - LIFETIME_MS, expiresAt } : undefined;
}

export function buildSecurityTxt({ site, pages, language }: Content, now: Date): string {
  const { url, emails, encryptionKey, languages } = site;
  const expiryDay = new Date(now.getTime() + LIFETIME_MS).toISOString().slice(0, 10);
  const fields = {
    Contact: mailHref(emails.security ?? emails.primary),
    Expires: `${expiryDay}T00:00:00Z`,
    Encryption: encryptionKey && new URL(encryptionKey.href, url).href,
    Canonical: `${url}/.well-known/security.txt`,
    Policy: pages.security && url + localise('/security', language),
    'Preferred-Languages': [...new Set([...languages, 'en', 'da'])].join(', '),
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? [`${name}: ${value}\n`] : []))
    .join('');
}
