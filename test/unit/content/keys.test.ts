import { readFileSync } from 'node:fs';
import { armor, enums, revokeKey } from 'openpgp';
import { expect, test } from 'vitest';
import { buildSecurityTxt } from '../../../build/discovery/security-txt';
import { getKeyDetails } from '../../../src/content/.server/views/key-details';
import { buildShell } from '../../../src/content/.server/views/shell';
import { makeKey } from '../../support/keys';
import { contentWith } from '../../support/read-fixture';
import { FIXTURE } from '../../support/sites';

const { publicKey, privateKey } = await makeKey();

function siteWith(key, setting = 'files/nøgle.asc') {
  const fixture = contentWith({ 'files/nøgle.asc': key }, FIXTURE);
  fixture.edit('site.yaml', (site) => (site.encryptionKey = setting));
  return fixture;
}

const aboutKeys = (lines) => lines.filter((line) => /\bkey\b/.test(line));

test('a key in files is offered, shown, and named by security.txt', async () => {
  const content = await siteWith(publicKey.armor()).content();
  const href = '/files/n%C3%B8gle.asc';
  expect(buildShell(content, [content]).keyHref).toBe(href);
  expect(getKeyDetails(content).fingerprint.split(' ')).toEqual(
    publicKey.getFingerprint().toUpperCase().match(/.{4}/g),
  );
  expect(buildSecurityTxt(content, new Date())).toContain(
    `Encryption: ${content.site.url}${href}\n`,
  );
});

test('a key at an address is only named by security.txt', async () => {
  const content = await siteWith('', 'https://holm.test/key.txt').content();
  expect([buildShell(content, [content]).keyHref, getKeyDetails(content)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(buildSecurityTxt(content, new Date())).toContain(
    'Encryption: https://holm.test/key.txt\n',
  );
});

test.each([
  ['private', () => privateKey.armor(), 'private key'],
  ['private, after a public one', () => publicKey.armor() + privateKey.armor(), 'private key'],
  [
    'private, labelled as public',
    () => armor(enums.armor.publicKey, privateKey.write()),
    'private key',
  ],
  ['binary', () => privateKey.write(), 'secret key'],
  ['public, in binary', () => publicKey.write(), 'no OpenPGP key as text'],
  ['cut short', () => publicKey.armor().replace(/\n.{60}\n/, '\n'), 'damaged'],
  ['one of two', async () => publicKey.armor() + (await makeKey()).publicKey.armor(), 'several'],
  ['revoked', async () => (await revokeKey({ key: privateKey })).publicKey, 'is revoked. Make'],
  ['for signing', async () => (await makeKey({ subkeys: [] })).publicKey.armor(), 'cannot encrypt'],
])('a key that is %s is refused', async (_, make, reason) => {
  expect(await siteWith(await make()).faults()).toContainEqual(expect.stringContaining(reason));
});

test.each([
  ['files/nogle.asc', 'nøgle.asc'],
  ['http://holm.test/key.txt', 'https://'],
])('the setting %s is refused, with a remedy', async (setting, remedy) => {
  const faults = await siteWith(publicKey.armor(), setting).faults();
  expect(faults).toEqual([expect.stringContaining(remedy)]);
});

test('a private key is refused although no setting names it', async () => {
  const faults = await contentWith({ 'files/old.txt': privateKey.armor() }, FIXTURE).faults();
  expect(faults).toEqual([expect.stringMatching(/^files\/old.txt: "old.txt" holds a secret key/)]);
});

test.each([
  [{ date: new Date(Date.now() + 86_400_000) }, ['not valid until'], false],
  [{ config: { aeadProtect: true } }, ['GnuPG cannot read'], true],
  [{ type: 'curve25519', config: { v6Keys: true } }, ['GnuPG cannot read'], true],
  [{ daysLeft: 61 }, [], true],
  [{ daysLeft: 59 }, ['expires on'], true],
  [{ daysLeft: -1 }, ['expired on'], false],
  [{ subkeys: [{ keyExpirationTime: 60 }] }, ['expired on'], false],
  [{ subkeys: [{ keyExpirationTime: 60 }, {}] }, [], true],
])('a key with %j warns of %j, and stops nothing', async (options, warnings, isOffered) => {
  const fixture = siteWith((await makeKey(options)).publicKey.armor());
  const { contents, findings } = await fixture.loadSite();
  expect(findings.filter(({ path }) => path?.[0] === 'encryptionKey')).toMatchObject(
    warnings.map((words) => ({ severity: 'warning', message: expect.stringContaining(words) })),
  );
  expect(Boolean(buildShell(contents[0], contents).keyHref)).toBe(isOffered);
});

test('the launch check refuses the sample’s key, under any name', async () => {
  const blockers = await siteWith(readFileSync(`${FIXTURE}/files/pgp-key.asc`)).blockers();
  expect(aboutKeys(blockers)).toEqual([expect.stringContaining("The sample's key")]);
});
