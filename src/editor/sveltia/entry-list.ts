// Sveltia's list can show only an entry's own values, so these are added to its form.

import type { Collection, Field } from '@sveltia/cms';
import { date } from '../../schemas/content/date.ts';
import { isTrue } from '../../schemas/content/fields.ts';
import { fillPath, type ContentType } from '../fields/content-types.ts';
import { getLabel } from '../fields/labels.ts';
import { readOrigin } from '../files/entry-forms.ts';
import { tryParseFile } from '../files/file-text.ts';
import { readText, type Snapshot } from '../repository/repository.ts';
import { toFields, toList, type Fields } from '../values.ts';

const LABELS = { _details: 'Details', _category: 'Category', _date: 'Date' };

export const LIST_FIELDS = Object.entries(LABELS).map(([name, label]): Field => ({
  name,
  label,
  widget: 'hidden',
  i18n: true,
}));

const hasField = ({ binding }: ContentType, name: string): boolean =>
  Boolean(binding.config.fields?.some((field) => field.name === name));

/** How a kind's entries are listed: by dragging within their category, by date, or by title. */
export function configureList(type: ContentType): Partial<Collection> {
  const summary = '{{title}} {{_details}}';
  if (hasField(type, 'order')) {
    const groups = [{ name: 'category', label: 'Category', field: '_category' }];
    const view_groups = { groups, default: 'category' };
    return { summary, sortable_fields: ['title'], view_groups, reorder: { group: 'category' } };
  }
  const newestFirst = { field: '_date', direction: 'descending' } as const;
  const sortable_fields = hasField(type, 'date')
    ? { fields: ['title', '_date'], default: newestFirst }
    : ['title'];
  return { summary, sortable_fields };
}

function describeDraft(type: ContentType, form: Fields): string {
  const files = Object.entries(readOrigin(form)?.texts ?? {}).filter(([, text]) => text);
  const drafts = files
    // Most files need not be parsed again.
    .filter(([, text]) => text?.includes('draft') && isTrue(tryParseFile(type, text)?.draft))
    .map(([code]) => new Intl.DisplayNames('en', { type: 'language' }).of(code));
  if (drafts.length === 0) return '';
  return drafts.length === files.length ? '`Draft`' : `\`Draft in ${drafts.join(', ')}\``;
}

/** Sveltia cannot open an entry with an empty list once it has been dragged. It fills in a missing one. */
const omitEmptyLists = (form: Fields): Fields =>
  JSON.parse(
    JSON.stringify(form, (_, value: unknown) =>
      Array.isArray(value) && value.length === 0 ? undefined : value,
    ),
  ) as Fields;

export function createListing(types: ContentType[], getSnapshot: () => Snapshot | undefined) {
  const categories = types.find(({ name }) => name === 'categories');

  function nameCategory(id: unknown): string {
    if (!id || !categories) return '';
    const path = fillPath(categories.path, categories.languages[0] ?? '', '');
    const { items } = tryParseFile(categories, readText(getSnapshot(), path)) ?? {};
    const category = toList(items).find((each) => toFields(each).id === id);
    return String(toFields(category).name ?? id);
  }

  return function addListFields(type: ContentType, form: Fields): Fields {
    if (!type.kind) return form;
    const _date = date.safeParse(form.date).data ?? '';
    const kind =
      hasField(type, 'kind') && getLabel(String(form.kind || 'article'), {}, 'kind option');
    const facts = [kind, _date].filter(Boolean).join(' · ');
    const _details = `${describeDraft(type, form)} ${facts && `*${facts}*`}`.trim();
    const values = hasField(type, 'order') ? omitEmptyLists(form) : form;
    return { ...values, _details, _date, _category: nameCategory(form.category) || 'No category' };
  };
}
