import { addresses } from './addresses.ts';
import { agreement } from './agreement.ts';
import { dependencies } from './dependencies.ts';
import { details } from './details.ts';
import { duplicates } from './duplicates.ts';
import { encryptionKey } from './encryption-key.ts';
import { fileEndings } from './file-endings.ts';
import { fonts } from './fonts.ts';
import { hotlineClaims } from './hotline-claims.ts';
import { leftovers } from './leftovers.ts';
import { markupInText } from './markup-in-text.ts';
import { nearPlaceholders } from './near-placeholders.ts';
import { noticeLink } from './notice-link.ts';
import { privacyPolicy } from './privacy-policy.ts';
import { promises } from './promises.ts';
import { removedOptions } from './removed-options.ts';
import { squareIcon } from './square-icon.ts';
import { unusedFiles } from './unused-files.ts';
import { visibleLogo } from './visible-logo.ts';
import type { Rule } from './rule.ts';

/** The sixth stage: what no single field shows. */
export const RULES: Rule[] = [
  addresses,
  agreement,
  dependencies,
  details,
  duplicates,
  encryptionKey,
  fileEndings,
  fonts,
  hotlineClaims,
  leftovers,
  markupInText,
  nearPlaceholders,
  noticeLink,
  privacyPolicy,
  promises,
  removedOptions,
  squareIcon,
  unusedFiles,
  visibleLogo,
];
