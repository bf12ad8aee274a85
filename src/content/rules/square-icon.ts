import { findingAt } from '../findings.ts';
import { eachLocale } from './rule.ts';

/** Pixels are lost in cropping and scaling. */
const SQUARE_ENOUGH = 0.02;

export const squareIcon = eachLocale(({ settings }) => {
  const { width, height } = settings.value?.icon ?? { width: 1, height: 1 };
  const refuse = (message: string) => [findingAt(settings, { path: ['icon'] }, message)];
  if (!width || !height) return refuse('Put the icon in the images folder, and name the file.');
  return Math.abs(width / height - 1) > SQUARE_ENOUGH
    ? refuse('The icon must be square. Crop it, or give a wide one as "logo".')
    : [];
});
