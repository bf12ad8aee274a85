import { serviceLine } from '../../../schemas/content/fields.ts';
import type { Content } from '../../kinds/content.ts';
import type { Page } from '../../../schemas/content/page.ts';
import { isDrawing, type Picture } from '../../../schemas/media.ts';
import { valueAt } from '../../values.ts';

const drawing = (name: string, size: number): Picture => ({
  src: `/static/${name}.svg`,
  width: size,
  height: size,
});

/** What the pages show. Whatever is absent has been removed. */
export function getArtwork({ site, ui }: Content) {
  const { fortress = drawing('fortress', 660), ring = 'drawn' as const } = site.artwork;
  const lines = serviceLine.options.flatMap((line) => {
    // The lines' drawings are rings too, and go with it.
    const { [line]: art = ring === 'drawn' ? drawing(line, 210) : null } = site.artwork;
    return art && ui.lines[line] ? [[line, art] as const] : [];
  });
  return {
    /** The fortress heads every page. A picture in its place is the home page's alone. */
    hero: fortress ?? undefined,
    ring: ring ?? undefined,
    lines: Object.fromEntries(lines),
  };
}

/** The picture that a page's file gives it. */
export const getPicture = ({ values: [own] }: Page): Picture | undefined =>
  (valueAt(own, ['hero', 'image']) ?? valueAt(own, ['image'])) as Picture | undefined;

/** The addresses of the drawings that some page shows. No other is published. */
export function listDrawings(contents: Content[]): string[] {
  const shown = contents
    .map(getArtwork)
    .flatMap(({ hero, lines }) => [hero, ...Object.values(lines)]);
  return [...new Set(shown.flatMap((art) => (art && isDrawing(art) ? art.src : [])))];
}
