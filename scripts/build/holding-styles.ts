/** What lies under the first section of a page. */
export const LOWER_PARTS = 'main>*+section,footer';

/** What a page marks as lying just under a phone's first screen. */
export const BELOW_FOLD = '[data-below-fold]';

// An anchor needs the true heights.
const NO_ANCHOR = 'body:not(:has(:target))';
const WITH_SCRIPTS = 'screen and (scripting:enabled)';

const HOLDS = {
  // A browser fetches the lazy images near the screen before it paints, so until then they stand
  // far from it, which moves nothing else.
  'hold-images': { media: WITH_SCRIPTS, rules: 'img[loading=lazy]{translate:0 -99999px}' },

  // The fonts lay the page out anew, so until they have come only what is near the screen is laid out.
  'hold-layout': {
    media: WITH_SCRIPTS,
    rules: `${NO_ANCHOR} :is(${LOWER_PARTS}){content-visibility:auto;contain-intrinsic-size:auto 700px}`,
  },

  // To `auto`, a screen and a half away is still near. Without `visibility`, Chromium reports a
  // shift from the top of the page when the part is shown, though nothing moves.
  'hold-below-fold': {
    media: `${WITH_SCRIPTS} and (max-width:36em)`,
    rules:
      `${NO_ANCHOR} ${BELOW_FOLD}{content-visibility:hidden;contain-intrinsic-height:200vh;visibility:hidden}` +
      `${BELOW_FOLD}>*{visibility:visible}`,
  },
};

/** The code that ends a hold. */
export function release(id: keyof typeof HOLDS): string {
  return `document.getElementById('${id}')?.remove();`;
}

/** The code that gives every part its true height. */
export const SHOW_ALL = release('hold-below-fold') + release('hold-layout');

// A script starts the holds, since a script blocker would never end them, and yet passes for
// `scripting:enabled`. A position to restore needs the true heights, and a link to a phrase needs
// its text; `location` leaves that part of the address out.
const START_HOLDS =
  `for(const style of document.querySelectorAll('style[data-media]'))style.media=style.dataset.media;` +
  `if(history.state||performance.getEntriesByType('navigation')[0]?.name.includes(':~:')){${SHOW_ALL}}`;

/** The styles that hold work back, fonts and artwork among it, until the boot script allows it. */
export function holdingStyles(downloads: string): string {
  return [
    `<style id="downloads" media="(scripting:none)">${downloads}</style>`,
    ...Object.entries(HOLDS).map(
      ([id, { media, rules }]) =>
        `<style id="${id}" media="not all" data-media="${media}">${rules}</style>`,
    ),
    `<script>${START_HOLDS}</script>`,
  ].join('');
}
