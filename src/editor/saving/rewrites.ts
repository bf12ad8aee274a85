import { fillPath, type ContentType } from '../fields/content-types.ts';
import { applyEdits, ORIGIN, readOrigin, type Origin } from '../files/entry-forms.ts';
import { patchFile } from '../files/file-text.ts';
import { readText, type Snapshot } from '../repository/repository.ts';
import type { Fields } from '../values.ts';

/**
 * When a service or a picture is renamed or deleted, Sveltia rewrites the entries that name it, and
 * keeps their new values beside their old origin. A later edit back to an old value would then look
 * like no edit at all. This remembers what each such origin has become.
 */
export function createRewrites() {
  const rewrites = new Map<string, { text: string; replaced?: string }>();
  const toKey = (type: ContentType, { slug, texts }: Origin, code: string) =>
    JSON.stringify([fillPath(type.path, code, slug), texts[code]]);

  /** The form with the origin that its values were last saved as. */
  function updateOrigin(type: ContentType, form: Fields, snapshot: Snapshot): Fields {
    const origin = readOrigin(form);
    if (!origin) return form;
    const texts = { ...origin.texts };
    for (const code of type.languages) {
      const rewrite = rewrites.get(toKey(type, origin, code));
      // If the file is as before, the commit failed or has been undone.
      const current = readText(snapshot, fillPath(type.path, code, origin.slug));
      if (rewrite && rewrite.replaced !== current) texts[code] = rewrite.text;
    }
    return { ...form, [ORIGIN]: JSON.stringify({ ...origin, texts }) };
  }

  /** Notes that the form's values are about to be saved over the text `replaced`. */
  function record(type: ContentType, form: Fields, replaced?: string): void {
    const origin = readOrigin(form);
    if (!origin) return;
    const data = applyEdits(type, origin.code, form);
    const text = patchFile(type, origin.texts[origin.code] ?? '', data);
    rewrites.set(toKey(type, origin, origin.code), { text, replaced });
  }

  return { updateOrigin, record };
}
