import { createRequire } from 'node:module';
import * as z from 'zod';
import type { References } from '../../../schemas/content/fields.ts';
import { suggest } from '../check/suggest.ts';

type Icons = Record<string, [tag: string, attributes: { d: string }][]>;

// An import would have TypeScript and the bundler work through two megabytes of JSON.
const require = createRequire(import.meta.url);
const icons = new Map(Object.entries(require('@tabler/icons/tabler-nodes-outline.json') as Icons));

export const iconField: References['icon'] = z.string().transform((name, context) => {
  const nodes = icons.get(name);
  if (nodes) return nodes.map(([, { d }]) => d);
  const advice = suggest(
    name,
    [...icons.keys()],
    'Pick an outline icon at https://tabler.io/icons.',
  );
  context.addIssue(`There is no icon "${name}". ${advice}`);
  return z.NEVER;
});
