import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument, visit } from 'yaml';
import { packagePath } from '../../build/paths.ts';

const LANGUAGES = ['en', 'da'];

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
export function writeContent(target: string, { languages = LANGUAGES, editor }: NewContent): void {
  const known = new Set(languages.filter((code) => LANGUAGES.includes(code)));
  if (known.size === 0 || known.size !== languages.length)
    throw new Error('Name the languages as one of these: "en da", "da en", "en" or "da".');

  for (const code of languages)
    cpSync(packagePath(`starter/${code}`), join(target, code), { recursive: true });
  writeFileSync(join(target, 'site.yaml'), buildSettings(languages, editor));
}
