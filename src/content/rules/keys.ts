import { findingAt, findingIn } from '../findings.ts';
import { decode } from '../load/decode.ts';
import { PRIVATE_KEY } from '../resolve/public-key.ts';
import { sampleMarks } from '../resolve/samples.ts';
import { eachLocale, type Rule } from './rule.ts';

const NOTICE_MS = 60 * 24 * 60 * 60 * 1000;
const SAMPLE_FINGERPRINT = '504E6ECC8B9878FB03AAA736BBA73F2DE3F2E0EF';
const SAMPLE_KEY =
  "The sample's key, whose mail nobody can read. Use your own, or remove the line.";
const LARGEST_KEY_BYTES = 1024 * 1024;

/** Expiry is only a warning, since it must not hold back a page in an emergency. */
export const encryptionKey = eachLocale(({ settings }) => {
  const { fingerprint, expiresAt } = settings.value?.encryptionKey ?? {};
  const place = { path: ['encryptionKey'] };
  const severity = sampleMarks(settings).length > 0 ? 'sample' : 'blocker';
  if (fingerprint === SAMPLE_FINGERPRINT) return [findingAt(settings, place, SAMPLE_KEY, severity)];
  if (expiresAt === undefined || expiresAt > Date.now() + NOTICE_MS) return [];
  const day = new Date(expiresAt).toISOString().slice(0, 10);
  const state =
    expiresAt > Date.now()
      ? `The key expires on ${day}.`
      : `The key expired on ${day}, so the forms offer no encryption.`;
  return [findingAt(settings, place, `${state} Extend it, and export it again.`, 'warning')];
});

/** Every download is published, also one that no setting names. */
export const privateKeys: Rule = ({ assets }, { dir }) =>
  [...assets].flatMap(([address, bytes]) => {
    const isPrivate =
      address.startsWith('/files/') &&
      bytes.length < LARGEST_KEY_BYTES &&
      /^-----BEGIN PGP PRIVATE KEY BLOCK/m.test(decode(bytes));
    return isPrivate ? findingIn(dir + address, PRIVATE_KEY) : [];
  });
