import { childSchema, mergeDefaults, type Schema } from '../../content/schema-tree.ts';
import { listChildren, setValues, valueAt } from '../../content/values.ts';

/** Fills what is left empty in a new page, or in each section that is new since `before`. */
export function addStartingWords(
  data: unknown,
  words: unknown,
  before: unknown,
  schema: Schema,
): unknown {
  if (!words) return data;
  if (before === undefined) return mergeDefaults(data, words, schema);
  const added = listChildren(words)
    .filter(
      ([name]) => valueAt(before, [name]) === undefined && valueAt(data, [name]) !== undefined,
    )
    .map(([name, section]) => ({
      at: [name],
      value: mergeDefaults(valueAt(data, [name]), section, childSchema(schema, name)),
    }));
  return setValues(data, added);
}
