import { defineProblem, findingAtField } from '../findings.ts';
import { forEachLocale } from './rule.ts';

/** The tolerance on the aspect ratio, since cropping and scaling round to whole pixels. */
const SQUARE_ENOUGH = 0.02;

const externalIcon = defineProblem(
  'external-icon',
  'Put the icon in the images folder, and name the file.',
  'Upload the icon, in place of linking to it.',
);

const iconNotSquare = defineProblem(
  'icon-not-square',
  'The icon must be square. Crop it, or give a wide one as "logo".',
  'The icon must be square. Crop it, or use a wide one as the logo.',
);

export const squareIcon = forEachLocale(({ settings }) => {
  const { width, height } = settings.value?.icon ?? { width: 1, height: 1 };
  if (!width || !height) return [findingAtField(settings, ['icon'], externalIcon())];
  return Math.abs(width / height - 1) > SQUARE_ENOUGH
    ? [findingAtField(settings, ['icon'], iconNotSquare())]
    : [];
});
