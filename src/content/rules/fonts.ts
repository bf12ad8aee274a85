import type { SiteSettings } from '../../schemas/content/site.ts';
import type { Font } from '../../schemas/media.ts';
import { BOLD, listFonts, pickFont } from '../../theme/fonts.ts';
import { defineProblem, findingAtField, type Problem } from '../findings.ts';
import { forEachLocale } from './rule.ts';

/** What the heaviest page leaves for these fonts, of the 250 kB that a first visit may weigh. */
const FONT_BUDGET = 52_000;
const STANDARD_FONT = { name: 'the standard font', size: 37_000 };

const formatSize = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

const lacksLetters = defineProblem<Pick<Font, 'name' | 'missingLetters'>>(
  'font-lacks-letters',
  ({ name, missingLetters }) =>
    `"${name}" lacks ${missingLetters.join(' ')}, which Danish text would show in another typeface. Use a version that has them.`,
);

const tooHeavy = defineProblem<{ files: Pick<Font, 'name' | 'size'>[]; total: number }>(
  'fonts-too-heavy',
  ({ files, total }) =>
    `The fonts weigh ${formatSize(total)} as published, and a page has room for ${formatSize(FONT_BUDGET)}: ${files.map(({ name, size = 0 }) => `${name} ${formatSize(size)}`).join(', ')}. A first visit will be slower. Use fewer weights, or one typeface.`,
);

/** Counts the files that a page loads, which are those nearest to the weights that it uses. */
function checkWeight({ text, headings }: SiteSettings['fonts']): Problem | undefined {
  const loaded = new Set([
    ...[400, 500, BOLD, 700].map((weight) => pickFont(listFonts(text), weight) ?? STANDARD_FONT),
    pickFont(listFonts(headings), BOLD),
  ]);
  const files = [...loaded].flatMap((font) => (font ? { name: font.name, size: font.size } : []));
  const total = files.reduce((sum, { size = 0 }) => sum + size, 0);
  return total > FONT_BUDGET ? tooHeavy({ files, total }) : undefined;
}

/** A typeface of the firm's own that cannot write Danish, or that slows the pages. */
export const fonts = forEachLocale(({ settings, language }) => {
  const own = settings.value?.fonts ?? {};
  const incomplete = (['text', 'headings'] as const).flatMap((role) =>
    listFonts(own[role]).flatMap(({ name, missingLetters }) =>
      language.code === 'da' && missingLetters.length > 0
        ? findingAtField(
            settings,
            ['fonts', role],
            lacksLetters({ name, missingLetters }),
            'blocker',
          )
        : [],
    ),
  );
  const heavy = checkWeight(own);
  return heavy
    ? [...incomplete, findingAtField(settings, ['fonts'], heavy, 'warning')]
    : incomplete;
});
