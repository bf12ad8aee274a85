import { createTheme } from '@mantine/core';

/** Type, space and shape. Colours depend on the surface, and so stand in `tokens.css`. */
export const theme = createTheme({
  fontFamily: "var(--text-font, 'Schibsted Grotesk', 'Grotesk Fallback', sans-serif)",
  fontFamilyMonospace: "'Geist Mono', 'Mono Fallback', monospace",
  fontSizes: { sm: '0.9375rem', md: '1.0625rem', lg: '1.25rem' },
  lineHeights: { md: '1.6' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: 'clamp(2.625rem, 1.9rem + 3.2vw, 4.75rem)', lineHeight: '1.04' },
      h2: { fontSize: 'clamp(1.875rem, 1.5rem + 1.7vw, 3rem)', lineHeight: '1.1' },
      h3: { fontSize: 'clamp(1.25rem, 1.2rem + 0.3vw, 1.4375rem)', lineHeight: '1.25' },
    },
  },
  radius: { sm: '6px', md: '10px' },
  defaultRadius: 'sm',
  cursorType: 'pointer',
  // Turn off Mantine's focus ring, since base.css styles the focus of every control.
  focusClassName: ' ',
  respectReducedMotion: true,
  components: {
    Container: { defaultProps: { size: 'calc(75rem + 2 * var(--gutter))', px: 'var(--gutter)' } },
  },
});
