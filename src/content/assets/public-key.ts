import type { Key } from 'openpgp';
import type { KeyFacts } from '../../schemas/content/public-key.ts';
import { createCache } from '../cache.ts';
import type { Outcome } from './asset.ts';
import * as problems from './problems.ts';

/** RFC 9580 added these, and GnuPG does not follow it. */
const NEW_ALGORITHMS = /^(x25519|x448)$/;
const NEW_MESSAGE_FORMAT = 0x08;

/** The parts of the key that can encrypt, whether or not they have expired. */
async function listEncryptionParts(key: Key) {
  const parts = key.getKeys();
  // Passing null as the date skips the expiry check.
  const usable = await Promise.all(
    parts.map((part) => key.getEncryptionKey(part.getKeyID(), null).catch(() => undefined)),
  );
  return parts.filter((_, index) => usable[index]);
}

async function inspect(armoredKeys: string): Promise<Outcome<KeyFacts>> {
  // Loaded late, since most sites have no key.
  const { readKeys } = await import('openpgp');
  const [key, ...others] = await readKeys({ armoredKeys }).catch(() => []);
  if (!key) return { problem: problems.notAKey() };
  // The library reads only the first block of a file.
  if (others.length > 0 || armoredKeys.split('-----BEGIN').length > 2)
    return { problem: problems.severalKeys() };
  if (await key.isRevoked()) return { problem: problems.revokedKey() };
  const parts = await listEncryptionParts(key);
  if (parts.length === 0) return { problem: problems.cannotEncrypt() };

  const madeAt = Math.min(...parts.map((part) => Number(part.getCreationTime())));
  const asOf = new Date(Math.max(Date.now(), madeAt));
  const ends = await Promise.all(
    parts.map(async (part) =>
      Number(await ('mainKey' in part ? part.getExpirationTime(asOf) : part.getExpirationTime())),
    ),
  );
  const end = Math.min(Number(await key.getExpirationTime()), Math.max(...ends));
  const signatures = key.users.flatMap(({ selfCertifications }) => selfCertifications);
  return {
    value: {
      fingerprint: key.getFingerprint().toUpperCase(),
      validFrom: madeAt > Date.now() ? madeAt : undefined,
      expiresAt: end === Infinity ? undefined : end,
      defeatsGnuPg:
        key.keyPacket.version === 6 ||
        parts.some((part) => NEW_ALGORITHMS.test(part.getAlgorithmInfo().algorithm)) ||
        signatures.some(({ features }) => (features?.[0] ?? 0) & NEW_MESSAGE_FORMAT),
    },
  };
}

const cached = createCache<Promise<Outcome<KeyFacts>>>();

/** What is known of an armoured public key, or why it cannot be used. */
export const inspectKey = (bytes: Uint8Array): Promise<Outcome<KeyFacts>> =>
  // Decoded as the visitor's browser will.
  cached(bytes, '', () => inspect(new TextDecoder().decode(bytes)));
