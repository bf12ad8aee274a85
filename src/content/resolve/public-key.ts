import { webAddress } from '../../schemas/content/contact-fields.ts';
import type { PublicKey } from '../../schemas/content/public-key.ts';
import { listFilesIn, type Input, type InputFile } from '../input.ts';
import { suggest } from '../suggest.ts';
import type { Resolution } from './resolution.ts';

export const EXPORT = 'gpg --armor --output pgp-key.asc --export <address>';

export const PRIVATE_KEY = `This is a private key, which must never be published. Delete the file, and make a new key if it was committed. Export the public key with: ${EXPORT}`;

/** `published` are the addresses of the site's downloads. */
export async function resolvePublicKey(
  place: string,
  input: Input,
  published: string[],
): Promise<Resolution<PublicKey>> {
  const address = webAddress.safeParse(place).data;
  if (address) return { value: { href: address } };

  const files = new Map<string, InputFile>(
    listFilesIn(input, 'files').map(([name, file]) => [`files/${name}`, file]),
  );
  const path = place.replace(/^\//, '').normalize();
  const file = files.get(path);
  if (!file)
    return {
      error: `There is no file ${path}. ${suggest(path, [...files.keys()], 'Put the public key there.')}`,
    };
  if (!published.includes(`/${path}`))
    return { error: 'A file of this name is not published. Rename it to files/pgp-key.asc.' };

  const href = encodeURI(`/${path}`);
  if (!input.inspectKey) return { value: { href } };
  // Decoded as the visitor's browser will.
  const { value, error } = await input.inspectKey(new TextDecoder().decode(file.read()));
  return error ? { error } : { value: { ...value, href } };
}
