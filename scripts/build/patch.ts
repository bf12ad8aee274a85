import type { Plugin } from 'vite';

/** For what a library has no option. The build fails if an upgrade leaves nothing to replace. */
export function patch(library: string, name: string, code: RegExp, replacement: string): Plugin {
  let applied = false;
  return {
    name,
    // The server's build leaves libraries out.
    applyToEnvironment: (environment) => environment.name === 'client',
    transform: {
      filter: { id: new RegExp(`node_modules/${library}/`), code },
      handler(source) {
        applied = true;
        return source.replace(new RegExp(code, 'g'), replacement);
      },
    },
    generateBundle() {
      if (!applied) this.error(`The patch "${name}" no longer fits ${library}.`);
    },
  };
}
