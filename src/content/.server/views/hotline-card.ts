import type { Site } from '../../../schemas/content/site.ts';

const LINE_OCTETS = 75;

const escaped = (value: string): string =>
  value.replace(/[\\,;]/g, '\\$&').replace(/\r?\n/g, '\\n');

/** RFC 2425: a long line goes on after a line break and a space, never inside a character. */
function folded(line: string): string {
  const parts = [];
  let part = '';
  for (const character of line) {
    if (Buffer.byteLength(part + character) > LINE_OCTETS) {
      parts.push(part);
      part = ' ';
    }
    part += character;
  }
  return [...parts, part].join('\r\n');
}

/** The hotline as a vCard 3.0, the version that both iOS and Android import. */
export function hotlineCard({ brand, phones, emails, url }: Site, name: string): string {
  const dialled = (phone: string) => phone.replace(/[^+\d]/g, '');
  return [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `N:${escaped(name)};;;;`,
    `FN:${escaped(name)}`,
    `ORG:${escaped(brand)}`,
    `TEL;TYPE=WORK,VOICE,PREF:${dialled(phones.primary)}`,
    ...(phones.fallback ? [`TEL;TYPE=WORK,VOICE:${dialled(phones.fallback)}`] : []),
    `EMAIL;TYPE=INTERNET:${escaped(emails.primary)}`,
    `URL:${url}/emergency`,
    'END:VCARD',
  ]
    .map((line) => `${folded(line)}\r\n`)
    .join('');
}
