import { isTrue } from '../../schemas/content/fields.ts';
import type { Source } from '../load/source.ts';
import { listStrings, type Path } from '../values.ts';

/** Where a file says `sample: true`. */
export const sampleMarks = ({ data }: Source): Path[] =>
  listStrings(data).flatMap(([path, text]) =>
    path.at(-1) === 'sample' && isTrue(text) ? [path] : [],
  );
