import { readFile } from 'node:fs/promises';
import sharp, { type OutputInfo } from 'sharp';
import type { Site } from '../../src/schemas/content/site.ts';
import { dataUrl, NIGHT, readLogo, RING } from './brand.ts';
import { typeset } from './typeset.ts';

const CARD = { width: 1200, height: 630 };
const MARGIN = 72;
const TITLE = { width: 620, height: 340 };
const ARTWORK = new URL('../../public/static/fortress.svg', import.meta.url);

interface Pixels {
  data: Buffer;
  info: OutputInfo;
}

/** All that the pages' images share, drawn once. */
export async function drawBackdrop(siteDir: string, site: Site): Promise<Pixels> {
  const logo = await readLogo(siteDir, site, { width: 480, height: 64 });
  const svg = await typeset(
    <div style={{ ...CARD, display: 'flex', background: NIGHT.background, color: NIGHT.text }}>
      <img
        alt=""
        src={dataUrl(await readFile(ARTWORK, 'utf8'))}
        style={{ position: 'absolute', left: 700, top: 15, width: 600, height: 600 }}
      />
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
        {logo ? <img alt="" src={dataUrl(logo)} /> : <Wordmark brand={site.brand} />}
        <div style={{ fontSize: 26, color: NIGHT.muted }}>{new URL(site.url).host}</div>
      </div>
    </div>,
    CARD,
  );
  return sharp(svg).raw().toBuffer({ resolveWithObject: true });
}

export async function drawSocialImage(backdrop: Pixels, title: string): Promise<Buffer> {
  const input = await typeset(
    <div style={{ ...TITLE, display: 'flex', alignItems: 'center' }}>
      <div
        style={{
          display: 'block',
          width: '100%',
          color: NIGHT.text,
          fontSize: fittingSize(title),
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
  );
  return sharp(backdrop.data, { raw: backdrop.info })
    .composite([{ input, left: MARGIN, top: 156 }])
    .removeAlpha()
    .png()
    .toBuffer();
}

/** In pixels: the largest at which letters of ordinary width fill the box and no word has to break. */
function fittingSize(title: string) {
  const longestWord = Math.max(...title.split(/[\s-]/).map((word) => word.length));
  const size = Math.min(76, 460 / Math.sqrt(title.length), TITLE.width / (0.56 * longestWord));
  return Math.max(42, Math.floor(size));
}

function Wordmark({ brand }: { brand: string }) {
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 16 }}>
      <img alt="" src={dataUrl(RING)} width={52} height={52} />
      <div style={{ maxWidth: 550, fontSize: 36, fontWeight: 600, letterSpacing: '-0.03em' }}>
        {brand}
      </div>
    </div>
  );
}
