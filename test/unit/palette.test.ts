import { oklch, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colours } from '../../src/schemas/content/colours';
import { isRed } from '../../src/schemas/contrast';
import { buildPalette } from '../../src/theme/palette';

const TEXT = ['text', 'muted', 'error', 'awareness', 'defensive', 'offensive'];
const BRAND = ['primary', 'highlight', 'link'];

// Fast-check favours the ends of each range, which gives black, white and the pure hues.
const channel = fc.integer({ min: 0, max: 255 }).map((n) => n.toString(16).padStart(2, '0'));
const hex = fc
  .tuple(channel, channel, channel)
  .map((channels) => `#${channels.join('')}`)
  .filter((colour) => !isRed(colour));

/** Each pair of colours that meet on a page, with the contrast that WCAG AA asks of it. */
function pairsOn(surface) {
  const texts = [...TEXT, ...(surface.primary ? BRAND : [])];
  return [
    ...['background', 'raised'].flatMap((ground) => [
      ...texts.map((name) => [name, ground, 4.5]),
      ['controlBorder', ground, 3],
    ]),
    ...(surface.button ? ['button', 'buttonHover'].map((fill) => ['buttonText', fill, 4.5]) : []),
  ];
}

test('every shade passes WCAG AA and none is red, whatever the theme and the colours', () => {
  const settings = fc.record({
    theme: fc.constantFrom('dark', 'light'),
    colours: fc.record({ brand: hex, awareness: hex }, { requiredKeys: [] }),
  });
  const property = fc.property(settings, (given) => {
    const palette = buildPalette(given);
    for (const surface of Object.values(palette)) {
      const weak = pairsOn(surface).filter(
        ([a, b, least]) => wcagContrast(surface[a], surface[b]) < least,
      );
      expect(weak).toEqual([]);
      const accents = ['awareness', 'primary', 'button'];
      expect(accents.filter((name) => surface[name] && isRed(surface[name]))).toEqual([]);
    }
    // The awareness page's poster.
    expect(wcagContrast(palette.paper.text, palette.night.awareness)).toBeGreaterThan(4.5);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a brand colour that reads is used as it is, and tints every surface', () => {
  const brand = '#0b6b3a';
  const { base, paper, night } = buildPalette({ theme: 'light', colours: { brand } });
  expect(base).toMatchObject({ background: '#ffffff', button: brand, link: brand });
  for (const { background } of [paper, night]) {
    expect(Math.abs(oklch(background).h - oklch(brand).h)).toBeLessThan(10);
  }
});

test('a brand colour too bright for links still fills the buttons', () => {
  const { base } = buildPalette({ theme: 'light', colours: { brand: '#ffd400' } });
  expect(base.button).toBe('#ffd400');
  expect(wcagContrast(base.buttonBorder, base.background)).toBeGreaterThan(3);
});

test('a service line without a colour of its own takes the brand’s', () => {
  const { paper } = buildPalette({ colours: { brand: '#0b6b3a', offensive: '#8a3b00' } });
  expect(paper).toMatchObject({ defensive: '#0b6b3a', offensive: '#8a3b00' });
});

test('a line’s colour is shown as it is on some surface, or refused with one that is', () => {
  const parse = (colour) => colours.safeParse({ defensive: colour });
  const property = fc.property(hex, (typed) => {
    const message = parse(typed).error?.issues[0].message ?? '';
    const colour = /passes is '(.+)'/.exec(message)?.[1] ?? typed;
    const { paper, night } = buildPalette({ colours: parse(colour).data });
    expect([paper.defensive, night.defensive]).toContain(colour);
    expect(Math.abs(oklch(colour).l - oklch(typed).l)).toBeLessThan(0.08);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['#0B6487', ' 0b6487 ', 'rgb(11, 100, 135)'])(
  'a colour may be written as %s',
  (typed) => {
    expect(colours.parse({ brand: typed })).toEqual({ brand: '#0b6487' });
  },
);
