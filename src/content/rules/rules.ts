import { addresses } from './addresses.ts';
import { agreement } from './agreement.ts';
import { deniedAnalytics } from './denied-analytics.ts';
import { dependencies } from './dependencies.ts';
import { details } from './details.ts';
import { duplicates } from './duplicates.ts';
import { hotlineClaims } from './hotline-claims.ts';
import { encryptionKey, privateKeys } from './keys.ts';
import { leftovers } from './leftovers.ts';
import { removedOptions } from './removed-options.ts';
import { markupInText } from './markup-in-text.ts';
import { nearPlaceholders } from './near-placeholders.ts';
import { noticeLink } from './notice-link.ts';
import { promises } from './promises.ts';
import type { Rule } from './rule.ts';
import { sampleDownloads } from './sample-downloads.ts';
import { squareIcon } from './square-icon.ts';
import { visibleLogo } from './visible-logo.ts';

/** The fifth stage: what no single field shows. */
export const RULES: Rule[] = [
  addresses,
  agreement,
  deniedAnalytics,
  dependencies,
  details,
  duplicates,
  encryptionKey,
  hotlineClaims,
  leftovers,
  removedOptions,
  markupInText,
  nearPlaceholders,
  noticeLink,
  privateKeys,
  promises,
  sampleDownloads,
  squareIcon,
  visibleLogo,
];
