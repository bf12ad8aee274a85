import { createRequire } from 'node:module';

/** Reaches the packages of bench/package.json. An import would make the type check need them. */
export const ownPackages = createRequire(import.meta.url);
