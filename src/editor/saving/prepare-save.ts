import { listStrings } from '../../content/values.ts';
import { IMAGES } from '../fields/bind-leaf.ts';
import type { ContentType } from '../fields/content-types.ts';
import { ORIGIN, readOrigin, rebaseEdits, reopenForm } from '../files/entry-forms.ts';
import type { Forms, Texts } from '../files/entry-forms.ts';
import { tryParseFile } from '../files/file-text.ts';
import type { Conflict } from '../files/merge.ts';
import type { Snapshot } from '../repository/repository.ts';
import { DATA } from '../setup.ts';
import type { Fields } from '../values.ts';
import { readTexts } from './read-entry.ts';

/** An entry as it is on screen at Save. A language that is disabled has no form. */
export interface SaveRequest {
  type: ContentType;
  slug: string;
  isNew: boolean;
  forms: Forms;
}

export interface SavePlan {
  /** The entry's slug in the repository. It differs from the request's if the entry is renamed. */
  oldSlug: string;
  /** The files that the edits were applied to. */
  before: Texts;
  after: Texts;
  conflicts: (Conflict & { code: string })[];
  /** The pictures that the entry names and the repository lacks, which Sveltia uploads with it. */
  uploads: string[];
}

/** A picture's address in a field or in Markdown. */
const PICTURE = new RegExp(`(?<=^|\\()${IMAGES}[^\\s)]+`, 'g');

/** A translation's Draft follows the first language's, unless the two differed or it was set too. */
function withSharedDraft(type: ContentType, forms: Forms): Forms {
  const [first = ''] = type.languages;
  const readOld = (code: string) => reopenForm(type, code, forms[code])?.draft ?? '';
  const draft = forms[first]?.draft;
  if (typeof draft !== 'string') return forms;
  return Object.fromEntries(
    Object.entries(forms).map(([code, form]) => {
      const follows = form.draft === readOld(code) && readOld(code) === readOld(first);
      return [code, follows ? { ...form, draft } : form];
    }),
  );
}

/** A duplicate cannot have the address of the entry that it was made from. */
const withoutCopiedSlug = (type: ContentType, code: string, form: Fields): Fields =>
  form.slug === reopenForm(type, code, form)?.slug ? { ...form, slug: '' } : form;

/** Works out the files of a save, from the edits and the repository as it is now. */
export function prepareSave(request: SaveRequest, snapshot: Snapshot): SavePlan {
  const { type, slug, isNew } = request;
  const forms = withSharedDraft(type, request.forms);
  const origin = readOrigin(Object.values(forms)[0]);
  // A duplicate starts from another entry's files, but must leave those alone.
  const isCreated = isNew && Boolean(type.kind);
  const oldSlug = isCreated ? slug : (origin?.slug ?? slug);
  const isTaken = Object.values(readTexts(snapshot, type, slug)).some(Boolean);
  if (isTaken && (isCreated || oldSlug !== slug))
    throw new Error(`Someone has just saved another entry as "${slug}". Give yours another title.`);

  const before = readTexts(snapshot, type, oldSlug);
  const plan: SavePlan = { oldSlug, before, after: {}, conflicts: [], uploads: [] };
  for (const code of type.languages) {
    const form = forms[code];
    if (form) {
      const current = isCreated ? readOrigin(form)?.texts[code] : before[code];
      const own = isCreated ? withoutCopiedSlug(type, code, form) : form;
      const { text, conflicts } = rebaseEdits(type, code, own, current);
      plan.after[code] = text;
      plan.conflicts.push(...conflicts.map((conflict) => ({ ...conflict, code })));
    } else if (!tryParseFile(type, before[code])) {
      // Sveltia never opened a file that cannot be read, and so will not delete it.
      plan.after[code] = before[code];
    } else if (before[code] !== origin?.texts[code]) {
      plan.conflicts.push({ code, path: [], mine: undefined, theirs: before[code] });
    }
  }
  plan.uploads = listStrings(forms)
    .flatMap(([path, text]) => (path[1] === ORIGIN ? [] : (text.match(PICTURE) ?? [])))
    .map((address) => DATA + address)
    .filter((path) => !snapshot.files.has(path));
  return plan;
}
