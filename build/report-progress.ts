import type { Plugin } from 'vite';

/** Names Vite's two steps of a build as they start. `finishSite` names the later ones. */
export function reportProgress(): Plugin {
  return {
    name: 'report-progress',
    apply: 'build',
    buildStart() {
      const isClient = this.environment.name === 'client';
      console.log(isClient ? 'Bundling scripts and styles' : 'Prerendering the pages');
    },
  };
}
