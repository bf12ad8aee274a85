import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { toHex } from '@exodus/bytes/hex.js';

/** PEM, OpenSSH, SSH2 and OpenPGP as text, with a body: a guide may well quote the first line. */
const ARMOURED = /BEGIN [A-Z\d ]*(PRIVATE|SECRET) KEY[^]{0,600}?[A-Za-z\d+/]{40}/;
const PUTTY = /PuTTY-User-Key-File-\d:[^]{0,5000}Private-Lines:/;

const DER_SEQUENCE = '30(?:[0-7].|80|81..|82....|83......)';

/** By the first bytes in hex: PKCS #1, #8 and #12 and SEC 1, an encrypted PKCS #8, and a Java keystore. */
const BINARY = new RegExp(
  `^(?:${DER_SEQUENCE}(?:02010[013]|${DER_SEQUENCE}06..2a864886f70d01(?:05|0c))|feedfeed)`,
);

/** The header of an OpenPGP packet with a key, public or secret, and then its version. */
const OPENPGP = /^(?:9[48]..|9[59]....|9[6a]........|c[56](?:..|....|ff........))0[3-6]/;

/** Parses every key: a backup starts with the public one, and an armour header can be wrong. */
async function parsesAsSecret(
  keys: { binaryKeys: Uint8Array } | { armoredKeys: string },
): Promise<boolean> {
  const { readKeys } = await import('openpgp');
  const reading = 'binaryKeys' in keys ? readKeys(keys) : readKeys(keys);
  return (await reading.catch(() => [])).some((key) => key.isPrivate());
}

/** Whether a file holds a private key in one of the usual forms. */
export async function holdsSecretKey(bytes: Uint8Array): Promise<boolean> {
  const start = toHex(bytes.subarray(0, 32));
  if (BINARY.test(start)) return true;
  if (
    OPENPGP.test(start) &&
    (/^(9[456]|c5)/.test(start) || (await parsesAsSecret({ binaryKeys: bytes })))
  )
    return true;
  const text = legacyHookDecode(bytes);
  if (ARMOURED.test(text) || PUTTY.test(text)) return true;
  return text.includes('-----BEGIN PGP PUBLIC KEY') && parsesAsSecret({ armoredKeys: text });
}
