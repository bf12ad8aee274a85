import { isTrue } from '../../schemas/content/fields.ts';
import { createCache } from '../cache.ts';
import type { SourceFile } from '../load/source.ts';
import { isRecord, listStrings, type Path } from '../values.ts';

const cached = createCache<Path[]>();

/** Where a file says `sample: true`. */
export const listSampleMarks = ({ data }: SourceFile): Path[] =>
  isRecord(data)
    ? cached(data, '', () =>
        listStrings(data).flatMap(([path, text]) =>
          path.at(-1) === 'sample' && isTrue(text) ? [path] : [],
        ),
      )
    : [];
