import CMS, { type ApiEntry } from '@sveltia/cms';
import { isPlainObject } from '../../content/values.ts';
import { findEntryFile, type ContentType } from '../fields/content-types.ts';
import type { Forms } from '../files/entry-forms.ts';
import type { Repository } from '../repository/repository.ts';
import { createEntryReader } from '../saving/read-entry.ts';
import type { Saver } from '../saving/saver.ts';
import { createListing } from './entry-list.ts';
import { markFields, revealField } from './form-elements.ts';

/** Sveltia shows the cause of an error by this name, and of no other. */
function refuse(cause: unknown): never {
  throw new Error('saving_failed', { cause });
}

function toForms({ data, i18n }: ApiEntry, first: string): Forms {
  const all = [[first, data], ...Object.entries(i18n).map(([code, other]) => [code, other.data])];
  return Object.fromEntries(all.filter(([, form]) => isPlainObject(form)));
}

/** Has Sveltia read and write every entry through the editor's own code. */
export function connectSaving(types: ContentType[], repository: Repository, saver: Saver): void {
  const read = createEntryReader(repository, types);
  const addListFields = createListing(types, repository.getSnapshot);
  for (const type of types)
    CMS.registerCustomFormat(type.name, type.path.replace(/.*\./, ''), {
      fromFile: (text) => read(type, text).then((form) => form && addListFields(type, form)),
      toFile: (form) => saver.write(type, form).catch(refuse),
    });

  CMS.registerEventListener({
    name: 'preSave',
    async handler({ entry: map }) {
      const entry = map.toJS() as ApiEntry;
      const file = findEntryFile(types, entry.path);
      if (!file) return map;
      const { type, slug, code: first } = file;
      markFields([]);
      const request = { type, slug, isNew: entry.newRecord, forms: toForms(entry, first) };
      const verdict = await saver.review(request).catch(refuse);
      if ('notes' in verdict) {
        const field = verdict.notes[0]?.field;
        markFields(verdict.notes);
        if (field) void revealField(field);
        const lines = verdict.notes.map(({ place, message }) => `${place}: ${message}`);
        refuse(new Error(['Not saved yet. All that you typed is kept.', ...lines].join('\n\n')));
      }
      // Sveltia keeps these values as the saved entry.
      const saved = Object.fromEntries(
        Object.entries(verdict.forms).map(([code, form]) => [
          code,
          { data: addListFields(type, form) },
        ]),
      );
      return map.set('data', saved[first]?.data ?? {}).set('i18n', saved);
    },
  });
  CMS.registerEventListener({
    name: 'postSave',
    handler: () => void repository.refresh().catch(() => undefined),
  });
}
