import type { Palette, SurfaceColours } from './palette.ts';

function declarations({ scheme, ...colours }: SurfaceColours): string {
  const variables = Object.entries(colours).map(
    ([name, colour]) => `--${name.replace(/[A-Z\d]/g, '-$&').toLowerCase()}:${colour}`,
  );
  return [...variables, `color-scheme:${scheme}`].join(';');
}

/** The palette as CSS: `controlBorder` becomes `--control-border` on its surface. */
export function toPaletteCss({ base, paper, night }: Palette): string {
  const [overlay, shadow] =
    base.scheme === 'dark' ? [base.background, '#0006'] : [base.text, `${night.background}24`];
  return [
    `:root{--overlay:${overlay};--shadow:0 24px 48px ${shadow}}`,
    `[data-surface=base]{${declarations(base)}}`,
    `[data-surface=night]{${declarations(night)}}`,
    `[data-surface=paper]{${declarations(paper)};--highlight-on-button:${paper.buttonText ?? night.defensive}}`,
  ].join('');
}
