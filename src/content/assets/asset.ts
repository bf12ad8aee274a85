import type { Problem } from '../findings.ts';

/** A picture, a font or a download, ready to publish. */
export interface Asset {
  /** Within the content folder: `files/guide.pdf`. */
  source: string;
  address: string;
  bytes: Uint8Array;
}

export type Outcome<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };
