import type { Font } from 'satori';
import sharp, { type OutputInfo } from 'sharp';
import type { SiteSettings } from '../../src/schemas/content/site.ts';
import { isDrawing, type Picture } from '../../src/schemas/media.ts';
import { BOLD, listFonts, pickFont } from '../../src/theme/fonts.ts';
import { getLogo } from '../../src/theme/logo.ts';
import { buildPalette } from '../../src/theme/palette.ts';
import { toDataUrl, readPicture, drawRing } from './brand.ts';
import { readFonts, typeset } from './typeset.ts';

const CARD = { width: 1200, height: 630 };
const MARGIN = 72;
const TITLE = { width: 620, height: 340 };

interface Backdrop {
  data: Buffer;
  info: OutputInfo;
  titleColour: string;
  fonts: Font[];
  /** The average width of a letter in the title's font, in ems. */
  letterWidth: number;
}

/** Draws a social image without its title, so that pages without a picture can share one. */
export async function drawBackdrop(
  siteDir: string,
  site: SiteSettings,
  hero?: Picture,
): Promise<Backdrop> {
  const {
    scheme,
    background,
    text,
    muted,
    defensive,
    button = defensive,
  } = buildPalette(site).base;
  // The built-in drawing runs off the right edge. An owner's picture or icon is shown whole.
  const [left, width] = isDrawing(hero) ? [700, 600] : [748, 380];
  const art = await readPicture(siteDir, hero ?? site.icon, width);
  const logo = await readPicture(siteDir, getLogo(site), 480, 64);
  // The icon appears once: as the artwork, or beside the name when a picture is the artwork.
  const icon = hero && (await readPicture(siteDir, site.icon, 104));
  const mark = site.icon
    ? icon
    : ((await readPicture(siteDir, site.artwork.ring, 104)) ?? drawRing(site));
  const fonts = await readFonts(siteDir, site);
  const titleFont = pickFont(listFonts(site.fonts.headings ?? site.fonts.text), BOLD);
  const letterWidth = titleFont?.metrics?.bold.width ?? 0.48;
  const svg = await typeset(
    <div style={{ ...CARD, display: 'flex', background, color: text }}>
      <div style={{ position: 'absolute', display: 'flex', left, width, height: CARD.height }}>
        {art && <img alt="" src={toDataUrl(art)} style={{ margin: 'auto', borderRadius: 24 }} />}
      </div>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          justifyContent: 'space-between',
          alignItems: 'flex-start',
          width: TITLE.width,
          margin: `64px ${MARGIN}px`,
        }}
      >
        {logo && !icon ? (
          <img alt="" src={toDataUrl(logo)} />
        ) : (
          <Wordmark brand={site.brand} mark={mark} />
        )}
        <div style={{ fontSize: 26, color: muted }}>{site.shownUrl.replace('https://', '')}</div>
      </div>
      {/* A white card needs an edge in a white feed. */}
      {scheme === 'light' && (
        <div style={{ position: 'absolute', width: 20, height: CARD.height, background: button }} />
      )}
    </div>,
    CARD,
    fonts,
  );
  return {
    ...(await sharp(svg).raw().toBuffer({ resolveWithObject: true })),
    titleColour: text,
    letterWidth,
    fonts,
  };
}

export async function drawSocialImage(backdrop: Backdrop, title: string): Promise<Buffer> {
  const input = await typeset(
    <div style={{ ...TITLE, display: 'flex', alignItems: 'center' }}>
      <div
        style={{
          display: 'block',
          width: '100%',
          color: backdrop.titleColour,
          fontFamily: 'headings',
          fontSize: fitFontSize(title, backdrop.letterWidth),
          fontWeight: 600,
          letterSpacing: '-0.03em',
          lineHeight: 1.1,
          lineClamp: 5,
          wordBreak: 'break-word',
        }}
      >
        {title}
      </div>
    </div>,
    TITLE,
    backdrop.fonts,
  );
  return sharp(backdrop.data, { raw: backdrop.info })
    .composite([{ input, left: MARGIN, top: 156 }])
    .removeAlpha()
    .png()
    .toBuffer();
}

/** The largest font size in pixels at which the title fits its box without breaking a word. */
function fitFontSize(title: string, letterWidth: number) {
  const longestWord = Math.max(...title.split(/[\s-]/).map((word) => word.length));
  // The average width includes spaces, so a word's letters are wider than that.
  const wordWidth = 1.17 * letterWidth * longestWord;
  const size = Math.min(76, 460 / Math.sqrt(title.length), TITLE.width / wordWidth);
  return Math.max(42, Math.floor(size));
}

function Wordmark({ brand, mark }: { brand: string; mark?: string | Buffer }) {
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 16 }}>
      {mark && (
        <img
          alt=""
          src={toDataUrl(mark)}
          width={52}
          height={52}
          style={{ objectFit: 'contain', borderRadius: 10 }}
        />
      )}
      <div style={{ maxWidth: 550, fontSize: 36, fontWeight: 600, letterSpacing: '-0.03em' }}>
        {brand}
      </div>
    </div>
  );
}
