import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flag, slug } from '../../../schemas/content/fields.ts';
import { COLLECTIONS } from '../collections.ts';
import type { Folder } from './folder.ts';
import { listFiles } from './list-files.ts';
import { parseMarkdown } from './markdown-file.ts';
import { slugOf } from './slug.ts';
import { valueAt } from './source.ts';

const MARKDOWN = /\.(md|markdown)$/i;

const NO_PAGE =
  'This file is skipped. To make it a page, end its name in .md, and start it with a title and a description between two lines of ---.';

/** Adds the Markdown entries in a language's folder, each by its name with `.md`: `pages/trust.md`. */
export function addMarkdownEntries(folder: Folder, dir: string, withDrafts: boolean): void {
  for (const { folder: name, format } of Object.values(COLLECTIONS)) {
    if (format !== 'markdown') continue;

    for (const entry of listFiles(join(dir, name)).filter((each) => !/\.ya?ml\b/i.test(each))) {
      const file = join(dir, name, entry);
      const parsed = MARKDOWN.test(entry) ? parseMarkdown(file, readFileSync(file)) : undefined;
      if (!parsed) {
        folder.warnings.push({ file, message: NO_PAGE });
        continue;
      }
      if (!withDrafts && flag.safeParse(valueAt(parsed.source?.data, ['draft'])).data) continue;

      const id = entry.replace(MARKDOWN, '');
      const key = `${name}/${id}.md`;
      if (!slug.safeParse(id).success) {
        const message = `A file's name is its address, in small letters, digits and hyphens. Rename it to ${name}/${slugOf(id) || 'my-page'}.md.`;
        folder.faults.push({ file, message });
      } else if (folder.names.has(key)) {
        folder.faults.push({
          file,
          message: `This is a second file named ${id}. Remove one of them.`,
        });
      } else {
        folder.names.add(key);
        folder.faults.push(...parsed.faults);
        if (parsed.source) folder.sources.set(key, parsed.source);
      }
    }
  }
}
