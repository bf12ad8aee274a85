#!/usr/bin/env node
// The package ships as TypeScript, which Node does not run from node_modules.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./main.ts');
