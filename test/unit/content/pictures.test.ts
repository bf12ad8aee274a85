import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadImage } from '../../../src/content/assets/images';
import { markdownFile } from '../../support/content-fixture';
import { inputWith } from '../../support/one-file';
import { smallSiteWith } from '../../support/read-fixture';

const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
const BOX = '<path fill="#00f" d="M0 0h40v20H0z"/>';
const svg = (inner, attributes = XMLNS) => `<svg ${attributes} viewBox="0 0 40 20">${inner}</svg>`;
const plain = (width, height, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });
const embed = (png, type = 'image') =>
  `<image xmlns:xlink="http://www.w3.org/1999/xlink" width="40" height="20" preserveAspectRatio="none" xlink:href="data:${type}/png;base64,${png.toString('base64')}"/>`;

async function publish(name, bytes) {
  const { value, problem } = await loadImage(inputWith({ [`images/${name}`]: bytes }), name, 800);
  return {
    ...value?.picture,
    bytes: value && Buffer.from(value.asset.bytes),
    message: problem?.message,
  };
}

const isBlue = async (bytes) => {
  const [red, , blue] = await sharp(bytes).raw().toBuffer();
  return blue > 200 && red < 50;
};

test('a photo from a phone comes out upright, small, as WebP and without its location', async () => {
  const photo = await plain(1600, 1200)
    .composite([{ input: await plain(800, 1200, 'blue').png().toBuffer(), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '55/1 40/1 0/1' } })
    .jpeg()
    .toBuffer();
  const { src, width, height, bytes } = await publish('anna.jpg', photo);

  expect([src, width, height]).toEqual([
    expect.stringMatching(/^\/assets\/images\/\w{16}\.webp$/),
    800,
    1067,
  ]);
  const { format, exif, xmp } = await sharp(bytes).metadata();
  expect({ format, exif, xmp }).toEqual({ format: 'webp' });
  expect(await isBlue(bytes), 'the left edge is now the top').toBe(true);
});

test('a small image keeps its size, and its address changes with its content', async () => {
  const red = await publish('a.png', await plain(30, 10).png().toBuffer());
  const blue = await publish('a.png', await plain(30, 10, 'blue').png().toBuffer());
  expect(red).toMatchObject({ width: 30, height: 10 });
  expect(red.src).not.toBe(blue.src);
});

test("an article's picture is limited by its width, to twice the column's", async () => {
  const site = smallSiteWith({
    'images/tall.png': await plain(1000, 4000).png().toBuffer(),
    'images/wide.png': await plain(2000, 100).png().toBuffer(),
    'en/pages/a.md': markdownFile('A', {}, '![Tall](tall.png) ![Wide](wide.png)'),
  });
  expect((await site.content()).documents[0].body[0].slice(2)).toMatchObject([
    ['img', { width: 1000, height: 4000 }],
    ' ',
    ['img', { width: 1600, height: 80 }],
  ]);
});

test('an animated GIF stays animated, at the size of one frame', async () => {
  const frames = await Promise.all(
    ['red', 'blue'].map((colour) => plain(1000, 500, colour).png().toBuffer()),
  );
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const { width, height, bytes } = await publish('a.gif', gif);
  expect([width, height, (await sharp(bytes).metadata()).pages]).toEqual([800, 400, 2]);
});

test('a huge photo is refused as too large, and not as damaged', async () => {
  const photo = await plain(8, 8).jpeg().toBuffer();
  const size = photo.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  photo.writeUInt16BE(15_000, size);
  photo.writeUInt16BE(20_000, size + 2);
  expect((await publish('a.jpg', photo)).message).toContain('too large, at 20000 × 15000');
});

const bluePng = await plain(4, 4, 'blue').png().toBuffer();

test.each([
  ['no namespace', svg(BOX, '')],
  ['references within itself', svg('<defs><g id="a">' + BOX + '</g></defs><use href="#a"/>')],
  [
    "Illustrator's entities and editing data",
    `<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>` +
      svg(
        `<switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef href="#d"/></foreignObject><g i:extraneous="self">${BOX}</g></switch><i:pgf id="d">eJzs</i:pgf>`,
        `${XMLNS} xmlns:i="&ns_ai;"`,
      ),
  ],
  ["Photoshop's type for a picture", svg(embed(bluePng, 'img'))],
  [
    'a font of its own',
    svg(`<style>@font-face { src: url("data:application/font-woff;base64,AAAA") }</style>${BOX}`),
  ],
  ['a link around its drawing', svg(`<a href="https://holm.test">${BOX}</a>`)],
])('an SVG with %s shows', async (_, drawing) => {
  const { src, width, height, bytes, message } = await publish('a.svg', drawing);
  expect([message, src, width, height]).toEqual([
    undefined,
    expect.stringMatching(/\.svg$/),
    40,
    20,
  ]);
  expect(String(bytes)).toContain(XMLNS);
  expect(await isBlue(bytes)).toBe(true);
});

test.each([
  '<script>alert(1)</script>',
  '<s:script xmlns:s="http://www.w3.org/2000/svg">alert(1)</s:script>',
  '<a href="java&#115;cript:alert(1)"><rect/></a>',
  '<rect onclick="alert(1)" ONLOAD="alert(1)"/>',
  '<a><set attributeName="href" to="javascript:alert(1)"/></a>',
  '<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="javascript:alert(1)"/></foreignObject>',
  '<?xml-stylesheet type="text/xsl" href="#alert"?>',
  '&hidden;',
])('an SVG with %s is published without it', async (inner) => {
  const entity = '<!DOCTYPE svg [<!ENTITY hidden "<script>alert(1)</script>">]>';
  const { bytes } = await publish('a.svg', entity + svg(BOX + inner));
  expect(String(bytes)).not.toContain('alert');
  expect(await isBlue(bytes)).toBe(true);
});

test('an SVG that holds a large photo becomes a bitmap', async () => {
  const photo = await plain(2000, 1700, 'blue').png({ compressionLevel: 0 }).toBuffer();
  const { src, width, bytes } = await publish('a.svg', svg(embed(photo)));
  expect([src, width]).toEqual([expect.stringMatching(/\.webp$/), 800]);
  expect(await isBlue(bytes)).toBe(true);
});

test.each([
  ['a.svg', svg('<image href="photo.png"/>'), 'another file'],
  ['a.svg', svg('<style>@import "fonts.css";</style>'), 'another file'],
  ['a.svg', svg('<rect style="fill: url(other.svg#a)"/>'), 'another file'],
  ['a.svg', svg('<foreignObject><p>A label</p></foreignObject>'), 'a web page'],
  ['a.svg', Buffer.alloc(30e6), 'over 20 MB'],
  ['a.svg', '<html><script>alert(1)</script></html>', 'is no image'],
  ['a.jpg', 'text', 'is damaged or is no image'],
  ['a.jpg', '\0\0\0\x18ftypheic\0\0\0\0', 'HEIC'],
  ['a.png', 'version https://git-lfs.github.com/spec/v1\n', 'Git LFS'],
])('%s, case %#, is refused', async (name, bytes, cause) => {
  expect((await publish(name, bytes)).message).toContain(cause);
});

test.each([
  ['team\\å.svg', expect.stringMatching(/^\/assets\//)],
  ['images/team/å.svg', expect.stringMatching(/^\/assets\//)],
  ['https://company.test/a.png', 'https://company.test/a.png'],
])('the picture %s is found', async (image, src) => {
  const site = smallSiteWith({
    ['images/team/å.svg'.normalize('NFD')]: svg(BOX),
    'en/pages/a.md': markdownFile('A', { image }),
  });
  expect((await site.content()).documents[0].image.src).toEqual(src);
});

test.each([
  ['Anna.JPG', 'Did you mean "anna.jpg"?'],
  ['../site.yaml', 'There is no image'],
  ['http://company.test/a.png', 'https://'],
])('the picture %s is refused: %s', async (image, advice) => {
  const site = smallSiteWith({
    'images/anna.jpg': '',
    'en/pages/a.md': markdownFile('A', { image }),
  });
  expect(await site.faults()).toEqual([expect.stringContaining(advice)]);
});
