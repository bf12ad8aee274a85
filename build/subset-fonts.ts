import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { getContent } from '../src/content/.server/content.ts';
import { FEATURES } from '../src/content/.server/process-font.ts';

const WEIGHTS = { wght: { min: 400, max: 700 } };

/** Every code point that the Latin font files can hold, so that no character is dropped. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/**
 * Drops the standard fonts' unused features and weights, which makes them a fifth smaller. Leaves
 * out the standard text font altogether if site.yaml sets `fonts.text`.
 */
export function subsetFonts(): Plugin {
  return {
    name: 'subset-fonts',
    apply: 'build',
    async load(id) {
      if (id.endsWith('/standard-font.css') && (await getContent()).site.fonts.text) return '';
    },
    async generateBundle(_, bundle) {
      if (this.environment.name !== 'client') return;
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !/^assets\/[^/]*\.woff2$/.test(file.fileName)) continue;
        const variationAxes = file.fileName.includes('-wght-') ? WEIGHTS : undefined;
        const options = { keepFeatures: FEATURES, variationAxes };
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
      }
    },
  };
}
