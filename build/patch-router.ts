import type { Plugin } from 'vite';

const RELOAD = /console\.error\(\s*`Error loading route module/;

/**
 * When a page's code does not load, the router reloads the page being left, even offline or on a mere
 * hover, and has no option against it. With this, the page fails once it is shown, and `src/router`
 * decides what follows. docs/architecture.md lists every change that the build makes to a library.
 */
export function patchRouter(): Plugin {
  let applied = false;
  return {
    name: 'patch-router',
    apply: 'build',
    // The server's build leaves libraries out.
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /node_modules\/react-router\//, code: RELOAD },
      handler(source) {
        applied = true;
        return source.replace(RELOAD, 'return { default() { throw error; } }; $&');
      },
    },
    generateBundle() {
      if (!applied) this.error('patch-router no longer fits React Router.');
    },
  };
}
