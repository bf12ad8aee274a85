const UNUSED_VARIABLES = [
  // Of the palette only the greys remain. Our own colours stand in `tokens.css`.
  /^--mantine-color-(dark|red|pink|grape|violet|indigo|blue|cyan|teal|green|lime|yellow|orange)-/,
  /^--mantine-color-gray-\D/,
  /^--mantine-primary-color-(\d|light|filled-hover)/,
  /^--mantine-(h[4-6]|breakpoint)-/,
  // The theme sets these.
  /^--mantine-(font-family|h[1-3]-)/,
];

const UNUSED_SELECTORS = [
  /color-scheme=['"]?dark/,
  /\[dir=/,
  /:host/,
  /\[data-(combined-clear-section|with-bottom-section|success|monospace)\]/,
];

const matchesAny = (patterns, text) => patterns.some((each) => each.test(text));

/** Drops the parts of Mantine's styles that the site never shows, since every page's HTML has them. */
module.exports = {
  postcssPlugin: 'trim-mantine',
  AtRule: {
    layer(layer) {
      if (layer.params !== 'mantine') return;
      layer.walkDecls((declaration) => {
        if (matchesAny(UNUSED_VARIABLES, declaration.prop)) declaration.remove();
      });
      layer.walkRules((rule) => {
        const used = rule.selectors.filter((selector) => !matchesAny(UNUSED_SELECTORS, selector));
        if (used.length === 0) rule.remove();
        else if (used.length < rule.selectors.length) rule.selectors = used;
      });
    },
  },
};
