import { readFileSync } from 'node:fs';

/** Geist Mono, which differs plainly from the standard typeface. */
export const readStaticFont = (weight, subset = 'latin', style = 'normal') =>
  readFileSync(
    `node_modules/@fontsource/geist-mono/files/geist-mono-${subset}-${weight}-${style}.woff2`,
  );

export const readVariableFont = () =>
  readFileSync(
    'node_modules/@fontsource-variable/schibsted-grotesk/files/schibsted-grotesk-latin-wght-normal.woff2',
  );
