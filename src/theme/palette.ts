import type { ServiceLine } from '../schemas/content/fields.ts';
import type { SiteSettings } from '../schemas/content/site.ts';
import { findNearestShade, hasContrast, toHex, toOklch } from '../schemas/contrast.ts';
import { DAY, DUSK, NIGHT, PAPER, type Neutrals } from './neutrals.ts';

const ACCENTS = {
  dark: { awareness: '#f2c46d', defensive: '#7cd4f5', offensive: '#c0a8ff', error: '#ff9b91' },
  light: { awareness: '#82570a', defensive: '#0b6487', offensive: '#5b3fc4', error: '#b42318' },
};

/** The contrast of a derived shade. On white, more than this would take the life out of a colour. */
const DERIVED_CONTRAST = { dark: 6.5, light: 5.5 };

/** In OKLCH: a brand with this chroma tints in full, and a greyer one less. */
const FULL_CHROMA = 0.1;
const CREAM_HUE = 80;

type Scheme = keyof typeof ACCENTS;

/** Without a brand these are absent, and `tokens.css` takes them from the other colours. */
type BrandColours = Record<
  'primary' | 'highlight' | 'link' | 'button' | 'buttonHover' | 'buttonBorder' | 'buttonText',
  string
>;

export type SurfaceColours = Neutrals &
  Record<ServiceLine | 'error', string> &
  Partial<BrandColours> & { scheme: Scheme };

export type Palette = Record<'base' | 'paper' | 'night', SurfaceColours>;

/** Each neutral keeps its lightness, and so its contrast, and takes the brand's hue. */
function tint(neutrals: Neutrals, brand: string): Neutrals {
  const { l: lightness, c: chroma, h = 0 } = toOklch(brand);
  const strength = Math.min(chroma / FULL_CHROMA, 1);
  // Dark yellow or orange is mud, so a bright brand tints the dark shades less.
  const darkStrength = strength * Math.min(Math.max((0.9 - lightness) / 0.35, 0.25), 1);
  // Pale orange is pink, which would pass for an error, so it becomes cream.
  const paleHue = h > 20 && h < CREAM_HUE ? CREAM_HUE : h;
  const tinted = Object.entries(neutrals).map(([name, colour]) => {
    const { l, c } = toOklch(colour);
    const colouring = l < 0.8 ? { c: c * darkStrength, h } : { c: c * strength, h: paleHue };
    return [name, toHex({ mode: 'oklch', l, ...colouring })];
  });
  return Object.fromEntries(tinted);
}

/** A fill that differs visibly from the button's own, without losing contrast with its label. */
function deriveHoverColour(fill: string, hasDarkLabel: boolean): string {
  const colour = toOklch(fill);
  const lighten = colour.l < (hasDarkLabel ? 0.85 : 0.3);
  return toHex({ ...colour, l: colour.l + (lighten ? 0.06 : -0.06) });
}

function brandColours(brand: string, shade: string, neutrals: Neutrals, scheme: Scheme) {
  // A bright brand cannot be read on a light page, but makes a good button under dark text.
  const isBright =
    scheme === 'light' && toOklch(brand).c > FULL_CHROMA && hasContrast(neutrals.text, [brand], 7);
  const button = isBright ? brand : shade;
  const hasDarkLabel = isBright || scheme === 'dark';
  const darkLabel = isBright ? neutrals.text : neutrals.background;
  return {
    primary: shade,
    highlight: shade,
    link: shade,
    button,
    buttonHover: deriveHoverColour(button, hasDarkLabel),
    buttonBorder: isBright ? shade : 'transparent',
    buttonText: hasDarkLabel ? darkLabel : '#ffffff',
  } satisfies BrandColours;
}

function buildSurface(
  plain: Neutrals,
  scheme: Scheme,
  { brand, ...lines }: SiteSettings['colours'],
): SurfaceColours {
  const neutrals = brand ? tint(plain, brand) : plain;
  const backgrounds = [neutrals.background, neutrals.raised];
  const readable = (colour: string): string =>
    hasContrast(colour, backgrounds)
      ? colour
      : findNearestShade(colour, backgrounds, DERIVED_CONTRAST[scheme]);
  const lineColour = (line: ServiceLine) => readable(lines[line] ?? brand ?? ACCENTS[scheme][line]);
  return {
    scheme,
    ...neutrals,
    awareness: lineColour('awareness'),
    defensive: lineColour('defensive'),
    offensive: lineColour('offensive'),
    error: ACCENTS[scheme].error,
    ...(brand && brandColours(brand, readable(brand), neutrals, scheme)),
  };
}

/** Every colour of the site. Pages, drawings, icons and social images all take theirs from here. */
export function buildPalette({ theme, colours }: Pick<SiteSettings, 'theme' | 'colours'>): Palette {
  const night = buildSurface(theme === 'light' ? DUSK : NIGHT, 'dark', colours);
  return {
    base: theme === 'light' ? buildSurface(DAY, 'light', colours) : night,
    paper: buildSurface(PAPER, 'light', colours),
    night,
  };
}
