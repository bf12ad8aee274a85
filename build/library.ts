// Derives a new site's starter content (the "library") from the sample in src/data, so that the texts
// are kept only once. The folder `starter` lists what is removed or reworded.

import { readFileSync } from 'node:fs';
import { isMap, isScalar, Scalar, visit, type Document } from 'yaml';
import { listFiles } from '../src/content/.server/list-files.ts';
import { SINGLE_FILES } from '../src/content/kinds/single-files.ts';
import { FRONT_MATTER } from '../src/content/load/front-matter.ts';
import { hideBraces, parseTree, parseYaml, showBraces } from '../src/content/load/yaml.ts';
import { childSchema } from '../src/content/schema-tree.ts';
import { textAt } from '../src/content/values.ts';
import { formatDay } from '../src/i18n/dates.ts';
import { describeLanguages } from '../src/i18n/languages.ts';
import { draft, isTrue } from '../src/schemas/content/fields.ts';
import { packagePath } from './paths.ts';

export const LIBRARY_LANGUAGES = ['en', 'da'];

interface Removed {
  files: string[];
  fields: Record<string, string[] | undefined>;
}

type Rewordings = Record<string, Record<string, unknown> | undefined>;

const read = (file: string): string => readFileSync(packagePath(file), 'utf8');
const readData = (file: string): unknown => parseYaml(file, read(file)).data;

/** False in a clone of the repository whose src/data no longer holds the sample. */
export const hasLibrary = (): boolean =>
  listFiles(packagePath('src/data')).includes('site.yaml') &&
  isTrue(textAt(readData('src/data/site.yaml'), ['sample']));

/** Services and optional pages start as drafts. A custom service page inherits its service's status. */
function startsAsDraft(file: string): boolean {
  const single = SINGLE_FILES.get(file.replace(/\.yaml$/, ''));
  return !single || (childSchema(single.schema, 'draft') === draft && !single.isServiceDesign);
}

/** Takes out the fictional firm's own entries, and the links to pages that a new site lacks. */
function removeFiction(document: Document, absentPages: string[]): void {
  if (textAt(document.toJS(), ['sample'])) document.delete('sample');
  visit(document, {
    Map: (_, entry) =>
      entry.has('sample') || absentPages.includes(String(entry.get('href')))
        ? visit.REMOVE
        : undefined,
  });
  // Removing a map that was a field's value leaves its key behind, with a null value.
  visit(document, { Pair: (_, { value }) => (value === null ? visit.REMOVE : undefined) });
}

function adaptYaml(yaml: string, change: (document: Document) => void): string {
  const { document } = parseTree(yaml);
  change(document);
  return showBraces(document.toString({ lineWidth: 100, flowCollectionPadding: false }));
}

/** A new site's files in one language, by their path within its folder. */
export function readLibrary(code: string, today = new Date()): Map<string, string> {
  const removed = readData('starter/removed.yaml') as Removed;
  const rewordings = readData(`starter/${code}.yaml`) as Rewordings;
  const absentPages = removed.files.map((file) => file.replace(/^(pages\/)?(.*?)(\.md)?$/, '/$2'));
  const sentenceWithLink = new RegExp(
    ` [^.\\n]*\\]\\((${absentPages.join('|')})\\)[^.\\n]*\\.`,
    'g',
  );
  const day = formatDay(
    today.toISOString().slice(0, 10),
    describeLanguages([code])[0]?.locale ?? code,
  );

  function adapt(file: string, document: Document): void {
    for (const [path, value] of Object.entries(rewordings[file] ?? {})) {
      const node = document.createNode(typeof value === 'string' ? hideBraces(value) : value);
      // Quote it, since standard YAML parsers read a leading {placeholder} as a map.
      if (isScalar(node)) node.type = Scalar.QUOTE_SINGLE;
      document.setIn(path.split('.'), node);
    }
    for (const path of removed.fields[file] ?? []) document.deleteIn(path.split('.'));
    removeFiction(document, absentPages);
    const updated = document.get('updated', true);
    if (isScalar(updated)) updated.value = String(updated.value).replace(/(?<=: ).*/, day);
    if (startsAsDraft(file) && isMap(document.contents))
      document.contents.items.unshift(document.createPair('draft', 'true'));
  }

  const files = listFiles(packagePath(`src/data/${code}`)).filter(
    (file) => !removed.files.some((each) => file === each || file.startsWith(`${each}/`)),
  );
  return new Map(
    files.map((file) => {
      const text = read(`src/data/${code}/${file}`);
      const [frontMatter, , yaml = text] = (file.endsWith('.md') && FRONT_MATTER.exec(text)) || [];
      const fields = adaptYaml(yaml, (document) => adapt(file, document));
      const body = frontMatter && text.slice(frontMatter.length).replace(sentenceWithLink, '');
      return [file, frontMatter ? `---\n${fields}---\n${body}` : fields];
    }),
  );
}
