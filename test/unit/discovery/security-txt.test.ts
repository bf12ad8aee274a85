import { expect, test } from 'vitest';
import { buildSecurityTxt as write } from '../../../build/discovery/security-txt';

const site = { url: 'https://firma.dk', emails: { primary: 'hej@firma.dk' } };
const buildSecurityTxt = (settings, at, pages = { security: {} }) =>
  write({ site: { languages: ['en'], ...settings }, pages, language: { base: '' } }, at);
const now = new Date('2030-01-01T13:30:00Z');

test('gives the fields of RFC 9116, and expires within a year', () => {
  expect(buildSecurityTxt(site, now)).toBe(`Contact: mailto:hej@firma.dk
Expires: 2030-12-27T00:00:00Z
Canonical: https://firma.dk/.well-known/security.txt
Policy: https://firma.dk/security
Preferred-Languages: en, da
`);
});

test('prefers the security address, written as a URI', () => {
  const emails = { ...site.emails, security: 'r&d?@firma.dk' };
  expect(buildSecurityTxt({ ...site, emails }, now)).toContain(
    'Contact: mailto:r%26d%3F@firma.dk\n',
  );
});

test('names the encryption key when there is one', () => {
  expect(
    buildSecurityTxt({ ...site, encryptionKey: { href: 'https://firma.dk/nøgle.txt' } }, now),
  ).toContain('Encryption: https://firma.dk/n%C3%B8gle.txt\n');
});

test('names no policy when its page is deleted', () => {
  expect(buildSecurityTxt(site, now, {})).not.toContain('Policy');
});
