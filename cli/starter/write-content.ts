import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseDocument, visit } from 'yaml';
import { hasLibrary, LIBRARY_LANGUAGES, readLibrary } from '../../build/library.ts';
import { packagePath } from '../../build/paths.ts';

interface NewContent {
  /** The first is at the root of the site. */
  languages?: string[];
  /** The `editor` setting of site.yaml. */
  editor?: unknown;
}

function buildSettings(languages: string[], editor: unknown): string {
  const settings = parseDocument(readFileSync(packagePath('starter/site.yaml'), 'utf8'));
  settings.set('languages', settings.createNode(languages, { flow: true }));
  settings.set('copyrightYear', new Date().getFullYear());
  if (editor) settings.set('editor', editor);
  // With one language, a text for each language becomes a plain text.
  if (languages.length === 1) visit(settings, { Map: (_, texts) => texts.get(languages[0], true) });
  return settings.toString({ flowCollectionPadding: false });
}

/** Writes a new site's content to `target`, an empty or missing folder. `init` and `starter` use it. */
export function writeContent(
  target: string,
  { languages = LIBRARY_LANGUAGES, editor }: NewContent,
): void {
  const known = new Set(languages.filter((code) => LIBRARY_LANGUAGES.includes(code)));
  if (known.size === 0 || known.size !== languages.length)
    throw new Error('Name the languages as one of these: "en da", "da en", "en" or "da".');
  if (!hasLibrary())
    throw new Error(
      'A new site starts from the sample, and this copy of the project no longer has it.',
    );

  for (const code of languages) {
    for (const [file, text] of readLibrary(code)) {
      mkdirSync(dirname(join(target, code, file)), { recursive: true });
      writeFileSync(join(target, code, file), text);
    }
  }
  writeFileSync(join(target, 'site.yaml'), buildSettings(languages, editor));
}
