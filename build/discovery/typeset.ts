import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ReactNode } from 'react';
import satori, { type Font } from 'satori';

const { resolve } = createRequire(import.meta.url);

// Satori reads neither WOFF2 nor variable fonts, so these are the static cuts of the site's typeface.
const fonts = ['latin', 'latin-ext'].flatMap((subset) =>
  ([400, 600] as const).map((weight): Font => ({
    name: subset,
    weight,
    data: readFileSync(
      resolve(
        `@fontsource/schibsted-grotesk/files/schibsted-grotesk-${subset}-${weight}-normal.woff`,
      ),
    ),
  })),
);

/** Renders JSX to an SVG whose letters are outlines, so that drawing it needs no installed font. */
export async function typeset(
  element: ReactNode,
  size: { width: number; height: number },
): Promise<Buffer> {
  return Buffer.from(await satori(element, { ...size, fonts }));
}
