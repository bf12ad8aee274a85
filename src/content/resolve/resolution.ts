import type { Asset } from '../assets/asset.ts';
import type { Problem } from '../findings.ts';

/** What a reference stands for. One of `value`, `problem` and `isHeld` is set. */
export interface Resolution {
  value?: unknown;
  /** The file that has to be published with it. */
  asset?: Asset;
  problem?: Problem;
  /** It names something that exists, but is not live. */
  isHeld?: boolean;
}
