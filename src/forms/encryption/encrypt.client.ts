import { createMessage, encrypt, readKey, type Key } from 'openpgp/lightweight';

/** Cache keys, since someone under attack may go offline between ticking the box and submitting. */
const keys = new Map<string, Key>();

async function fetchKey(href: string): Promise<Key> {
  // A cached copy may be of a key that has been replaced.
  const response = await fetch(href, { cache: 'no-cache' });
  return readKey({ armoredKey: await response.text() });
}

/** The armoured text, or nothing if the key is no longer valid. Any other failure throws. */
export async function encryptText(text: string, keyHref: string): Promise<string | undefined> {
  const key = keys.get(keyHref) ?? (await fetchKey(keyHref));
  keys.set(keyHref, key);
  const isValid = await key.getEncryptionKey().then(Boolean, () => false);
  if (!isValid) return undefined;
  const armour: string = await encrypt({
    message: await createMessage({ text }),
    encryptionKeys: key,
  });
  // Declare the charset: Thunderbird otherwise decodes the plain text as ASCII, and garbles æ, ø
  // and å.
  return armour.replace('\n', '\nCharset: UTF-8\n');
}
