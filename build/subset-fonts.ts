import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** The OpenType features that browsers apply by default. Add any that a stylesheet turns on. */
const FEATURES = ['calt', 'ccmp', 'kern', 'liga', 'locl', 'mark', 'mkmk'];
const WEIGHTS = { wght: { min: 400, max: 700 } };

/** Every code point that the Latin font files can hold, so that no character is dropped. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/** Drops unused features and weights, which makes the fonts a fifth smaller. */
export function subsetFonts(): Plugin {
  return {
    name: 'subset-fonts',
    applyToEnvironment: ({ name }) => name === 'client',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !/^assets\/.*\.woff2$/.test(file.fileName)) continue;
        const variationAxes = file.fileName.includes('-wght-') ? WEIGHTS : undefined;
        const options = { keepFeatures: FEATURES, variationAxes };
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
      }
    },
  };
}
