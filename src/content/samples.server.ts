import { flag } from '../schemas/content/fields';
import type { Path } from './faults.server';
import { textsIn, type Source } from './source.server';

/** Where a file says `sample: true`. */
export function sampleMarks(source: Source): Path[] {
  return textsIn(source.data)
    .filter(([path, value]) => path.at(-1) === 'sample' && flag.safeParse(value).data)
    .map(([path]) => path);
}
