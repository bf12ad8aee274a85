import type { ApiEntry } from '@sveltia/cms';
import { filterBySeverity, type Finding } from '../content/findings.ts';
import { slugify } from '../content/slug.ts';
import { listStrings } from '../content/values.ts';
import { isTrue } from '../schemas/content/fields.ts';
import { fillPath, type Document } from './documents.ts';
import type { Draft } from './draft.ts';
import { SOURCE, toFile } from './file-format.ts';
import { DATA } from './setup.ts';
import type { Files, Site } from './site.ts';

/** A picture that is uploaded with the entry, in a field or in Markdown. */
const UPLOAD = /(?<=^|\()\/images\/[^\s)]+/g;

/** The repository as it would be with the draft saved. */
export function filesWith(
  saved: Files,
  document: Document,
  slug: string,
  draft: Draft,
  isPreview = false,
): Files {
  const own = Object.entries(draft).map(([code, values]) => [
    fillPath(document.path, code, slug),
    toFile(document, values, isPreview),
  ]);
  const uploads = listStrings(draft)
    .filter(([path]) => path[1] !== SOURCE)
    .flatMap(([, text]) => text.match(UPLOAD) ?? [])
    .map((path) => [DATA + path, '']);
  return { ...saved, ...Object.fromEntries([...uploads, ...own]) };
}

export const slugFor = ({ slug, data }: ApiEntry): string =>
  slug || slugify(String(data.title ?? '')) || 'new';

/**
 * The errors that saving would add to the entry's own files. One that it causes elsewhere does not
 * stop it, since the other file may only be mendable afterwards.
 */
export async function newErrors(
  site: Site,
  document: Document,
  slug: string,
  draft: Draft,
  languages: string[],
): Promise<{ errors: Finding[]; files: Files }> {
  const own = languages.map((code) => fillPath(document.path, code, slug));
  // An entry that is renamed leaves its old files, which only their text tells.
  const sources = Object.values(draft).map((values) => document.kind && values[SOURCE]);
  const others = Object.entries(site.files).filter(
    ([path, text]) => !own.includes(path) && !(text && sources.includes(text.trim())),
  );
  const files = filesWith(Object.fromEntries(others), document, slug, draft);
  const getKey = ({ file, path, message }: Finding) => [file, path, message].join();
  const known = new Set(site.answer?.findings.map(getKey));
  const withDrafts = Object.values(draft).some((values) => isTrue(values.draft));
  const { findings } = await site.ask({ files, withDrafts });
  const errors = filterBySeverity(findings, 'error').filter(
    (error) => own.includes(error.file) && !known.has(getKey(error)),
  );
  return { errors, files };
}
