import type { Path } from '../../content/values.ts';
import { toFields, toList } from '../values.ts';

/** A field in Sveltia's configuration. Options that only Sveltia or a widget reads are left open. */
export interface FieldConfig {
  name: string;
  label: string;
  widget: string;
  /** With `duplicate`, a change in the first language is made in all. */
  i18n: true | 'duplicate';
  required: boolean;
  /** The fields of an object, or of each item of a list of objects. */
  fields?: FieldConfig[];
  /** The item of a list of single values. */
  field?: FieldConfig;
  [option: string]: unknown;
}

/** Ties a field of the form to its value in a file. */
export interface FieldBinding<Config = FieldConfig> {
  config: Config;
  toForm: (fileValue: unknown) => unknown;
  /** Undefined leaves the field out of the file. */
  toFile: (formValue: unknown) => unknown;
  /** Fills required values that are still empty, so that a half-written entry has a preview. */
  withExamples: (fileValue: unknown) => unknown;
}

/** The form's group for the fields that have default words. The file has no such group. */
export const WORDING = '_wording';

/**
 * Stands in a field that nobody has filled in yet. It is invisible, and is never saved, but
 * Sveltia takes it for a value and so does not ask for one.
 */
export const UNFILLED = '\u2060';

/** A list's item as a field of its own. */
export const getItemConfig = (list: FieldConfig): FieldConfig =>
  list.field ?? { ...list, widget: 'object', required: true };

export const isTranslatedText = ({ widget, i18n }: FieldConfig): boolean =>
  i18n === true && ['string', 'text', 'checked'].includes(widget);

function listTexts(config: FieldConfig, value: unknown): unknown[] {
  if (config.widget === 'list')
    return toList(value).flatMap((item) => listTexts(getItemConfig(config), item));
  if (config.widget === 'object')
    return (config.fields ?? []).flatMap((child) => listTexts(child, toFields(value)[child.name]));
  return isTranslatedText(config) && value ? [value] : [];
}

/** Whether a section or list item is only there to line this language up with another. */
export function isUntranslated(config: FieldConfig, formValue: unknown): boolean {
  const texts = listTexts(config, formValue);
  return texts.length > 0 && texts.every((text) => text === UNFILLED);
}

/** The labels and the form's keys that lead to a path in the file, as far as the form has it. */
export function locateField(
  config: FieldConfig,
  [step, ...rest]: Path,
  formValue?: unknown,
): { label?: string; key: string }[] {
  if (step === undefined) return [];
  if (config.widget === 'list') {
    if (typeof step !== 'number') return [];
    const [item, items] = [getItemConfig(config), toList(formValue)];
    const index = [...items.keys()].filter((at) => !isUntranslated(item, items[at]))[step] ?? step;
    const here = { label: String(index + 1), key: String(index) };
    return [here, ...locateField(item, rest, items[index])];
  }
  const find = (key: PropertyKey) => config.fields?.find(({ name }) => name === key);
  const [child, wording] = [find(step), find(WORDING)];
  const values = toFields(formValue);
  if (child)
    return [
      { label: child.label, key: child.name },
      ...locateField(child, rest, values[child.name]),
    ];
  const inside = wording ? locateField(wording, [step, ...rest], values[WORDING]) : [];
  return inside.length > 0 ? [{ key: WORDING }, ...inside] : [];
}
