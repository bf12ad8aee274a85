import { flag } from '../../../schemas/content/fields.ts';
import type { Path } from './faults.ts';
import { textsIn, type Source } from '../read/source.ts';

/** Where a file says `sample: true`. */
export function sampleMarks(source: Source): Path[] {
  return textsIn(source.data)
    .filter(([path, value]) => path.at(-1) === 'sample' && flag.safeParse(value).data)
    .map(([path]) => path);
}
