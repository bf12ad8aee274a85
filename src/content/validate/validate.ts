import { createCache } from '../cache.ts';
import { readBuiltIn } from '../load/read-file.ts';
import type { ContentFolder } from '../load/source.ts';
import { isRecord } from '../values.ts';
import { validateFile, type Entry } from './validate-file.ts';

export type ValidatedFolder = ContentFolder<Entry, Entry<'site'>, Entry<'confirmed'>>;

const cached = createCache<Entry>();

/** The third stage: each file, completed by the default words and checked by its schema. */
export function validate(folder: ContentFolder): ValidatedFolder {
  return {
    ...folder,
    settings: validateFile<'site'>(folder.settings),
    confirmed: validateFile<'confirmed'>(folder.confirmed),
    files: folder.files.map((file) => {
      const run = () =>
        validateFile(file, readBuiltIn(folder.input, `defaults/${file.code}/${file.name}`));
      return isRecord(file.data) ? cached(file.data, file.file, run) : run();
    }),
  };
}
