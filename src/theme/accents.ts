import type { CSSProperties } from 'react';
import type { Palette } from '~/schemas/content/colours';

/** `--defensive-night` and the like, from which `tokens.css` picks each surface's shade. */
export const accentVariables = (palette: Palette): CSSProperties =>
  Object.fromEntries(
    Object.entries(palette).flatMap(([line, shades]) =>
      Object.entries(shades).map(([surface, colour]) => [`--${line}-${surface}`, colour]),
    ),
  );
