/** What `encryptionKey` resolves to. Of a key at an https address, only that address is known. */
export interface PublicKey {
  href: string;
  fingerprint?: string;
  /** When it was made, if that is in the future by the builder's clock. */
  validFrom?: number;
  /** Whether GnuPG cannot read what the forms encrypt to it. */
  defeatsGnuPg?: boolean;
  /** When it can no longer encrypt, in milliseconds since 1970. */
  expiresAt?: number;
}

export type KeyFacts = Omit<PublicKey, 'href'>;

/** Whether the forms can encrypt to it. */
export const isUsable = (key: PublicKey, now: number): boolean =>
  key.fingerprint !== undefined && now >= (key.validFrom ?? 0) && now < (key.expiresAt ?? Infinity);
