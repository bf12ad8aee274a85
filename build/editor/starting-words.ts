import { SINGLE_FILES } from '../../src/content/kinds/single-files.ts';
import type { ContentFolder } from '../../src/content/load/source.ts';
import { parseYaml } from '../../src/content/load/yaml.ts';
import { isPlainObject, listChildren, valueAt } from '../../src/content/values.ts';
import type { Setup } from '../../src/editor/setup.ts';
import { hasLibrary, LIBRARY_LANGUAGES, readLibrary } from '../library.ts';

/** A whole page if the site lacks it, or else the sections that it lacks. */
function keepAbsent(words: unknown, own: unknown): unknown {
  const fields = listChildren(words).filter(([name, value]) =>
    own ? isPlainObject(value) && valueAt(own, [name]) === undefined : name !== 'draft',
  );
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** The library's words for each page and section that the editor can add to this site. */
export function listStartingWords({ languages, files }: ContentFolder): Setup['startingWords'] {
  const first = languages[0]?.code;
  const codes = hasLibrary() ? languages.map(({ code }) => code) : [];
  return Object.fromEntries(
    LIBRARY_LANGUAGES.filter((code) => codes.includes(code)).map((code) => {
      const library = readLibrary(code);
      const read = (name: string): unknown =>
        parseYaml(name, library.get(`${name}.yaml`) ?? '').data;
      const pages = [...SINGLE_FILES.keys()]
        .filter((name) => name.startsWith('pages/'))
        .map((name) => {
          const own = files.find((file) => file.code === first && file.name === name);
          return [name, keepAbsent(read(name), own?.data)];
        });
      const documents = { closing: valueAt(read('pages/home'), ['closing']) };
      return [code, { ...Object.fromEntries(pages), documents }];
    }),
  );
}
