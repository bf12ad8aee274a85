import type { Content } from '../../kinds/content.ts';

/** What a page shows of a key in `files`. The fingerprint is in groups of four, as GnuPG prints it. */
export function getKeyDetails({ site, forms }: Content) {
  const { href, fingerprint } = site.encryptionKey ?? {};
  if (!href || !fingerprint) return undefined;
  const { fingerprint: label, download: downloadLabel } = forms.encryption;
  return { href, label, downloadLabel, fingerprint: fingerprint.replace(/.{4}(?!$)/g, '$& ') };
}
