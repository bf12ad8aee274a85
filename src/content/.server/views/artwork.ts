import { serviceLine } from '../../../schemas/content/fields.ts';
import type { Content } from '../../kinds/content.ts';
import { isDrawing, type Picture } from '../../../schemas/media.ts';

const toDrawing = (name: string, size: number): Picture => ({
  src: `/static/${name}.svg`,
  width: size,
  height: size,
});

/**
 * The artwork that the pages show, given `artwork` in site.yaml. What the owner has turned off is
 * absent.
 */
export function getArtwork({ site, ui }: Content) {
  const { fortress = toDrawing('fortress', 660), ring = 'drawn' as const } = site.artwork;
  const lines = serviceLine.options.flatMap((line) => {
    // The service lines' default drawings are made of rings, so replacing `ring` turns them off
    // too.
    const { [line]: art = ring === 'drawn' ? toDrawing(line, 210) : null } = site.artwork;
    return art && ui.lines[line] ? [[line, art] as const] : [];
  });
  return {
    /**
     * The fortress drawing, which heads every page, or the owner's picture, which only the home
     * page shows.
     */
    hero: fortress ?? undefined,
    ring: ring ?? undefined,
    lines: Object.fromEntries(lines),
  };
}

/** The addresses of the drawings that some page shows. No other is published. */
export function listDrawings(contents: Content[]): string[] {
  const shown = contents
    .map(getArtwork)
    .flatMap(({ hero, lines }) => [hero, ...Object.values(lines)]);
  return [...new Set(shown.flatMap((art) => (art && isDrawing(art) ? art.src : [])))];
}
