import { createRequire } from 'node:module';

/** `require` for the packages of bench/package.json. With `import`, the type check would need them. */
export const requireBenchPackage = createRequire(import.meta.url);
