import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { ReactNode } from 'react';
import satori, { type Font } from 'satori';
import { toStaticFont } from '../../src/content/.server/process-font.ts';
import type { SiteSettings } from '../../src/schemas/content/site.ts';
import { BOLD, clampWeight, listFonts, pickFont, REGULAR } from '../../src/theme/fonts.ts';

const { resolve } = createRequire(import.meta.url);

async function readOwnFont(siteDir: string, fonts: ReturnType<typeof listFonts>, weight: number) {
  const font = pickFont(fonts, weight);
  if (!font) return undefined;
  const isVariable = font.weights[0] !== font.weights[1];
  const published = await readFile(path.join(siteDir, font.src));
  return toStaticFont(published, isVariable ? clampWeight(weight, font.weights) : undefined);
}

const readStandardFont = (subset: string, weight: number) =>
  readFile(
    resolve(
      `@fontsource/schibsted-grotesk/files/schibsted-grotesk-${subset}-${weight}-normal.woff`,
    ),
  );

/**
 * The site's typefaces as static cuts, since Satori reads neither WOFF2 nor variable fonts. The first
 * is the default, and the others supply the letters that it lacks. A title asks for `headings`.
 */
export async function readFonts(siteDir: string, { fonts }: SiteSettings): Promise<Font[]> {
  const cuts: Font[] = [];
  for (const weight of [REGULAR, BOLD] as const) {
    const latin = await readStandardFont('latin', weight);
    const text = (await readOwnFont(siteDir, listFonts(fonts.text), weight)) ?? latin;
    const headings = (await readOwnFont(siteDir, listFonts(fonts.headings), weight)) ?? text;
    const families = { text, headings, latin, more: await readStandardFont('latin-ext', weight) };
    cuts.push(...Object.entries(families).map(([name, data]) => ({ name, weight, data })));
  }
  return cuts;
}

/** Renders JSX to an SVG whose letters are outlines, so that drawing it needs no installed font. */
export async function typeset(
  element: ReactNode,
  size: { width: number; height: number },
  fonts: Font[],
): Promise<Buffer> {
  return Buffer.from(await satori(element, { ...size, fonts }));
}
