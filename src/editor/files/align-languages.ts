import { isPlainObject } from '../../content/values.ts';
import { getItemConfig, isTranslatedText, UNFILLED } from '../fields/field-config.ts';
import type { FieldConfig } from '../fields/field-config.ts';
import { isSame, toFields, toList } from '../values.ts';
import { interleave, matchItems } from './match-items.ts';

/** A value with the structure and the shared choices of `model`, and none of its words. */
function withoutWords(config: FieldConfig, model: unknown): unknown {
  if (isTranslatedText(config)) return model && UNFILLED;
  if (config.widget === 'object' && isPlainObject(model))
    return Object.fromEntries(
      (config.fields ?? []).map((child) => [child.name, withoutWords(child, model[child.name])]),
    );
  if (config.widget !== 'list') return model;
  const items = config.i18n === 'duplicate' ? toList(model) : [];
  return items.map((item) => withoutWords(getItemConfig(config), item));
}

/** Two items cannot translate each other if they disagree on all that names them, such as an id. */
function canTranslate({ fields = [] }: FieldConfig, a: unknown, b: unknown): boolean {
  const names = fields.filter(
    (it) => it.i18n === 'duplicate' && it.required && !it.fields && !it.field,
  );
  return (
    names.length === 0 || names.some(({ name }) => isSame(toFields(a)[name], toFields(b)[name]))
  );
}

function alignLists(config: FieldConfig, lists: unknown[][]): unknown[][] {
  const item = getItemConfig(config);
  // A row holds one item in each language that has it.
  let rows: unknown[][] = [];
  lists.forEach((list, language) => {
    const models = rows.map((row) => row.find((each) => each !== undefined));
    const own = matchItems(models, list, (a, b) => canTranslate(item, a, b)).map((match, index) => {
      const row = rows[match ?? -1] ?? lists.map(() => undefined);
      row[language] = list[index];
      return row;
    });
    rows = interleave(rows, own);
  });
  const aligned = rows.map((row) => alignLanguages(item, fillGaps(item, row)));
  return lists.map((_, language) => aligned.map((row) => row[language]));
}

function fillGaps(config: FieldConfig, values: unknown[]): unknown[] {
  const model = values.find((value) => value !== undefined && value !== null);
  return values.map(
    (value) => value ?? (model === undefined ? value : withoutWords(config, model)),
  );
}

/**
 * Gives a field's form values, one for each language, the same sections and the same list items in
 * the same order. Sveltia adds, moves and removes by index in all languages at once, which in
 * languages that differ would hit the wrong item. What a language lacks is added as unfilled.
 */
export function alignLanguages(config: FieldConfig, values: unknown[]): unknown[] {
  if (config.widget === 'list' && config.i18n === 'duplicate')
    return alignLists(config, values.map(toList));
  if (config.widget !== 'object' || !values.some(isPlainObject)) return values;
  const objects = fillGaps(config, values).map((value) => ({ ...toFields(value) }));
  for (const child of config.fields ?? []) {
    const aligned = alignLanguages(
      child,
      objects.map((object) => object[child.name]),
    );
    objects.forEach((object, language) => (object[child.name] = aligned[language]));
  }
  return objects;
}
