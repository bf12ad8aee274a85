import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadDownload } from '../../../src/content/assets/downloads';
import { pdf } from '../../support/content-fixture';
import { makeKey } from '../../support/keys';
import { inputWith } from '../../support/one-file';

const load = (name, bytes) => loadDownload(inputWith({ [`files/${name}`]: bytes }), name);

const pgp = await makeKey();
const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const LOCKED = { cipher: 'aes-256-cbc', passphrase: 'a' };
const pem = ec.privateKey.export({ type: 'pkcs8', format: 'pem' });
const body = randomBytes(60).toString('base64');
const photo = sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } });
const ZIP = Buffer.from(`504b0506${'00'.repeat(18)}`, 'hex');

test.each([
  ['OpenPGP as text', pgp.privateKey.armor()],
  ['OpenPGP in binary', pgp.privateKey.write()],
  ['OpenPGP after a public key', Buffer.concat([pgp.publicKey.write(), pgp.privateKey.write()])],
  ['OpenSSH', `-----BEGIN OPENSSH PRIVATE KEY-----\n${body}\n`],
  [
    'PuTTY',
    `PuTTY-User-Key-File-3: ssh-ed25519\r\nPublic-Lines: 1\r\n${body}\r\nPrivate-Lines: 1\r\n${body}`,
  ],
  ['PEM', pem],
  ['PEM as UTF-16', Buffer.from(`\ufeff${pem}`, 'utf16le')],
  ['PEM within JSON', JSON.stringify({ private_key: pem })],
  ['PEM with a password', rsa.privateKey.export({ type: 'pkcs1', format: 'pem', ...LOCKED })],
  ['PKCS #1', rsa.privateKey.export({ type: 'pkcs1', format: 'der' })],
  ['SEC 1', ec.privateKey.export({ type: 'sec1', format: 'der' })],
  ['PKCS #8 with a password', ec.privateKey.export({ type: 'pkcs8', format: 'der', ...LOCKED })],
  ['PKCS #12', Buffer.from('308209e1020103308209a706092a864886f70d010701a0', 'hex')],
])('a secret key in %s is refused, whatever its name', async (_, bytes) => {
  for (const name of ['notes.txt', 'guide.pdf', 'a.bin'])
    expect((await load(name, bytes)).problem?.code).toBe('secret-key');
});

test.each([
  ['key.asc', pgp.publicKey.armor()],
  ['key.gpg', pgp.publicKey.write()],
  ['key.pem', ec.publicKey.export({ type: 'spki', format: 'pem' })],
  ['key.der', rsa.publicKey.export({ type: 'spki', format: 'der' })],
  ['guide.txt', 'Never send a file that starts with -----BEGIN RSA PRIVATE KEY-----, to anyone.'],
  ['guide.PDF', pdf()],
  ['guide.pdf', `\n${pdf()}`],
  ['names.csv', 'BMW;Bil\nMZ;Motorcykel\n'],
  ['names.csv', Buffer.from('\ufeffNavn;År', 'utf16le')],
  ['names.csv', Buffer.from('Navn;År\n', 'latin1')],
  ['rules.yar', 'rule a {}'],
  ['report.docx', ZIP],
  ['logs.tgz', gzipSync('a')],
  ['photo.jpeg', await photo.clone().jpeg().toBuffer()],
])('%s, case %#, is published as it is', async (name, bytes) => {
  const { value, problem } = await load(name, bytes);
  expect(problem).toBeUndefined();
  expect(Buffer.from(value.bytes)).toEqual(Buffer.from(bytes));
});

test.each([
  [
    'guide.pdf',
    'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n',
    'Git LFS pointer',
  ],
  ['list.csv', 'version https://git-lfs.github.com/spec/v1\n', 'Git LFS pointer'],
  ['guide.pdf', '', 'is no .pdf'],
  ['guide.pdf', '<!doctype html><title>Sign in</title>', 'is no .pdf'],
  ['guide.pdf', ZIP, 'is a .zip file'],
  ['notes.txt', pdf(), 'is a .pdf file'],
  ['report.docx', 'Plain words', 'is no .docx'],
  ['photo.jpg', await photo.clone().png().toBuffer(), 'is a .png file'],
  ['photo.heic', '\0\0\0\x18ftypheic\0\0\0\0', 'where it was taken'],
  ['page.html', 'a', 'would run as a page'],
  ['drawing.svg', 'a', 'would run as a page'],
  ['README', 'a', 'Give it an ending'],
])('%s, case %#, is refused', async (name, bytes, cause) => {
  expect((await load(name, bytes)).problem?.message).toContain(cause);
});

test.each(['jpeg', 'png', 'webp'])(
  'a %s photo loses its location, and stays upright and whole',
  async (format) => {
    const taken = await photo
      .clone()
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '55/1 40/1 0/1' } })
      .toFormat(format)
      .toBuffer();
    expect((await sharp(taken).metadata()).exif).toBeDefined();
    const published = await sharp((await load(`press.${format}`, taken)).value.bytes).metadata();
    expect(published).toMatchObject({ format, width: 20, height: 40 });
    expect(published.exif).toBeUndefined();
  },
);
