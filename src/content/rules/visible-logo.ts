import { formatHex } from 'culori';
import { hasContrast } from '../../schemas/contrast.ts';
import type { Picture } from '../../schemas/media.ts';
import { getLogoField } from '../../theme/logo.ts';
import { buildPalette } from '../../theme/palette.ts';
import { defineProblem, findingAtField } from '../findings.ts';
import { findByType } from '../kinds/entry-types.ts';
import type { Rule } from './rule.ts';

/** The side of the square that a picture is squeezed into. */
const SIZE = 64;
/** The width of a strip, which is wider than the gap between two letters. */
const STRIP = 4;
/** WCAG asks no contrast of a logo. Orange on white has this much, and navy on black has not. */
const VISIBLE = 2;
/** A picture that covers this share of its box brings its own background. */
const PLATE = 0.85;

/** Judged strip by strip, since a bright mark does not make up for a name that vanishes beside it. */
function standsOut(rgba: Uint8Array, background: string): boolean {
  const ink = Array.from({ length: SIZE * SIZE }, (_, at) => {
    const [r = 0, g = 0, b = 0, alpha = 0] = rgba.subarray(at * 4, at * 4 + 4);
    const colour = formatHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 });
    return { strip: Math.floor((at % SIZE) / STRIP), colour, alpha };
  }).filter(({ alpha }) => alpha > 63);
  const seen = ink.filter(({ colour }) => hasContrast(colour, [background], VISIBLE));
  const strips = (pixels: typeof ink): number => new Set(pixels.map(({ strip }) => strip)).size;
  return ink.length > PLATE * SIZE * SIZE ? seen.length > 0 : strips(seen) > strips(ink) / 2;
}

/** Clients' logos stand on this in every theme. */
const CLIENT_TILE = '#ffffff';

const OTHER_VERSION = 'Use another version, or give it a background.';
const REMEDIES = {
  dark: [
    'Give a light version as "logoOnDark", or set "theme: light".',
    'Add a light version as "Logo on a dark background", or choose the light theme.',
  ],
  light: [
    'Give a dark version here, and keep this one as "logoOnDark".',
    'Use a dark version here, and this one as "Logo on a dark background".',
  ],
};

type Place = { scheme: 'dark' | 'light'; isLogo: boolean };
const describe =
  (wording: 0 | 1) =>
  ({ scheme, isLogo }: Place) =>
    `This can hardly be seen on the site's ${scheme} background. ${isLogo ? REMEDIES[scheme][wording] : OTHER_VERSION}`;
const invisibleLogo = defineProblem<Place>('invisible-logo', describe(0), describe(1));

const invisibleClient = defineProblem(
  'invisible-client-logo',
  `This can hardly be seen on its white tile. ${OTHER_VERSION}`,
);

/** A logo or an icon that vanishes on its background. One at an external address cannot be judged. */
export const visibleLogo: Rule = async ({ locales, assets }, { readPixels }) => {
  async function vanishes(picture: Picture | undefined, background: string): Promise<boolean> {
    const asset = assets.find(({ address }) => address === picture?.src);
    return Boolean(asset && !standsOut(await readPixels(asset.bytes, SIZE), background));
  }

  const findings = [];
  const settings = locales[0]?.settings;
  if (settings?.value) {
    const { scheme, background } = buildPalette(settings.value).base;
    for (const field of [getLogoField(settings.value), 'icon'] as const) {
      if (await vanishes(settings.value[field], background))
        findings.push(
          findingAtField(
            settings,
            [field],
            invisibleLogo({ scheme, isLogo: field === 'logo' }),
            'blocker',
          ),
        );
    }
  }
  for (const home of locales.flatMap(({ entries }) => findByType(entries, 'pages/home') ?? [])) {
    for (const [index, { image }] of home.value?.clients?.items.entries() ?? []) {
      if (await vanishes(image, CLIENT_TILE))
        findings.push(
          findingAtField(home, ['clients', 'items', index, 'image'], invisibleClient(), 'blocker'),
        );
    }
  }
  return findings;
};
