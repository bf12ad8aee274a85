import type { Field } from '@sveltia/cms';
import * as z from 'zod';
import { unwrapSchema, getMeta } from '../content/schema-tree.ts';
import { isPlainObject } from '../content/values.ts';
import { getHint, getLabel } from './labels.ts';
import { leafControl } from './leaf-controls.ts';
import { listEntries, toFields, isSame, pairUp, type Fields } from './values.ts';

type Schema = z.core.$ZodType;

/** A field of the editor, and the way of its value from the file and back. */
export interface Control {
  field: Fields;
  show: (stored: unknown) => unknown;
  /** Undefined leaves the field out of the file. */
  store: (shown: unknown, stored: unknown) => unknown;
  /** What the preview shows while a required field is empty. */
  complete: (stored: unknown) => unknown;
}

interface Context {
  name: string;
  parent?: string;
  languages: string[];
  /** The words that stand in for the field, if it has any. */
  defaults?: unknown;
}

/** The group of an object's fields that have standard words. It is not in the file. */
const WORDING = '_wording';

const getLayer = <Layer>(schema: Schema, type: abstract new (...args: never[]) => Layer) =>
  unwrapSchema(schema).filter((layer): layer is Schema & Layer => layer instanceof type);

const isOptional = (schema: Schema): boolean => schema instanceof z.ZodOptional;

/** The fields of an object, of a record with known keys, or of all the objects of a union. */
function getShape(schema: Schema): Record<string, Schema> | undefined {
  const [record] = getLayer(schema, z.ZodRecord);
  if (record?.keyType instanceof z.ZodEnum) {
    const each = z.safeParse(record, {}).success ? z.optional(record.valueType) : record.valueType;
    return Object.fromEntries(record.keyType.options.map((key) => [key, each]));
  }
  const shapes = getLayer(schema, z.ZodObject).map(({ shape }): Record<string, Schema> => shape);
  const names = [...new Set(shapes.flatMap(Object.keys))];
  const merged = names.map((name) => {
    const all = shapes.flatMap((shape) => shape[name] ?? []);
    const one = new Set(all).size === 1 ? (all[0] as Schema) : z.union(all);
    return [name, all.length < shapes.length ? z.optional(one) : one];
  });
  return shapes.length > 0 ? Object.fromEntries(merged) : undefined;
}

/** Whether the standard words cover all of a field. */
export function isWording(schema: Schema, defaults: unknown): boolean {
  if (defaults === undefined || isOptional(schema)) return false;
  return Object.entries(getShape(schema) ?? {}).every(
    ([name, child]) =>
      isWording(child, toFields(defaults)[name]) || (isOptional(child) && !getShape(child)),
  );
}

function objectControl(schema: Schema, shape: Record<string, Schema>, context: Context): Control {
  const defaults = toFields(context.defaults);
  const isMixed = !isWording(schema, context.defaults);
  const children = Object.entries(shape)
    // A field with one possible value, such as `format`, stays as it is.
    .filter(
      ([, child]) => !(isOptional(child) && unwrapSchema(child).at(-1) instanceof z.ZodLiteral),
    )
    .map(([name, child]) => ({
      name,
      isAside: isMixed && isWording(child, defaults[name]),
      ...buildControl(child, { ...context, name, parent: context.name, defaults: defaults[name] }),
    }));
  const own = children.filter(({ isAside }) => !isAside);
  const aside = children.filter(({ isAside }) => isAside);
  const each = (some: typeof children, value: (child: (typeof some)[number]) => unknown): Fields =>
    Object.fromEntries(some.map((child) => [child.name, value(child)]));
  const wording = {
    name: WORDING,
    label: 'Standard wording',
    widget: 'object',
    i18n: true,
    collapsed: true,
    summary: 'Seldom changed',
    fields: aside.map(({ field }) => field),
  };
  return {
    field: {
      widget: 'object',
      required: !isOptional(schema),
      fields: [...own.map(({ field }) => field), ...(aside.length > 0 ? [wording] : [])],
    },
    show(stored) {
      if (stored === undefined && isOptional(schema)) return null;
      const shown = (some: typeof children) =>
        each(some, ({ name, show }) => show(toFields(stored)[name]));
      return { ...shown(own), ...(aside.length > 0 && { [WORDING]: shown(aside) }) };
    },
    store(shown, stored) {
      if (!isPlainObject(shown)) return undefined;
      const [flat, old] = [{ ...shown, ...toFields(shown[WORDING]) }, toFields(stored)];
      const known = each(children, ({ name, store }) => store(flat[name], old[name]));
      const next = { ...known, ...old, ...known };
      // An optional section is there even if it has only standard words.
      return isSame(next, {}) && !isOptional(schema) ? undefined : next;
    },
    complete: (stored) => ({
      ...toFields(stored),
      ...each(children, ({ name, complete }) => complete(toFields(stored)[name])),
    }),
  };
}

function listControl(list: z.ZodArray, isNeeded: boolean, context: Context): Control {
  const item = buildControl(list.element, { ...context, defaults: undefined });
  const { widget, fields } = item.field;
  const mayBeEmpty = list.safeParse([]).success;
  function ofSeveral(): Fields {
    if (widget === 'select' || widget === 'relation') return { ...item.field, multiple: true };
    if (widget === 'pick') return { widget: 'checklist', among: item.field.among };
    const field = { ...item.field, name: 'entry', label: 'Entry', hint: '' };
    const entries = widget === 'object' ? { fields, collapsed: true } : { field };
    return { widget: 'list', label_singular: 'Entry', ...entries };
  }
  return {
    field: {
      ...ofSeveral(),
      required: isNeeded && !mayBeEmpty,
    },
    show: (stored) => listEntries(stored).map(item.show),
    store(shown, stored) {
      const old = listEntries(stored);
      const next = pairUp(old.map(item.show), listEntries(shown))
        .map(([index = -1, value]) => item.store(value, old[index]))
        .filter((value) => value !== undefined);
      return next.length > 0 || (isNeeded && mayBeEmpty) ? next : undefined;
    },
    complete: (stored) => listEntries(stored ?? [undefined]).map(item.complete),
  };
}

/** A control for a value that the editor shows in another shape. */
const reshaped = (
  inner: Control,
  there: (stored: unknown) => unknown,
  back: (value: unknown) => unknown,
): Control => ({
  field: inner.field,
  show: (stored) => inner.show(stored === undefined ? stored : there(stored)),
  store: (shown, stored) => back(inner.store(shown, stored && there(stored))),
  complete: (stored) => stored,
});

/** A text for each language. With only the first filled in, that serves for all. */
function translatedControl(schema: Schema, each: Schema, context: Context): Control {
  const [first = ''] = context.languages;
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const shape = context.languages.map((code) => {
    const field = code === first ? z.nonoptional(each) : z.optional(each);
    const hint = code === first ? '' : 'Leave it empty to use the text above.';
    return [code, field.meta({ title: names.of(code), hint })];
  });
  return reshaped(
    objectControl(schema, Object.fromEntries(shape), context),
    (stored) => (isPlainObject(stored) ? stored : { [first]: stored }),
    (value) => {
      const text = toFields(value)[first];
      return isSame(toFields(value), { [first]: text }) ? text : value;
    },
  );
}

/** A list of pairs, since the editor would take a dot in a key for a step in a path. */
function recordControl({ keyType, valueType }: z.ZodRecord, context: Context): Control {
  return reshaped(
    listControl(z.array(z.object({ from: keyType, to: valueType })), false, context),
    (stored) => Object.entries(toFields(stored)).map(([from, to]) => ({ from, to })),
    (pairs) =>
      pairs && Object.fromEntries(listEntries(pairs).map((pair) => Object.values(toFields(pair)))),
  );
}

/** The editor's field for any schema. */
export function buildControl(schema: Schema, context: Context): Control {
  const marks = getMeta(schema);
  const defaults = isOptional(schema) && !getShape(schema) ? undefined : context.defaults;
  const isNeeded = defaults === undefined && !z.safeParse(schema, undefined).success;
  const [shape, [list], [record]] = [
    getShape(schema),
    getLayer(schema, z.ZodArray),
    getLayer(schema, z.ZodRecord),
  ];

  function choose(): Control {
    if (record && marks.isTranslated) return translatedControl(schema, record.valueType, context);
    if (shape) return objectControl(schema, shape, context);
    if (record) return recordControl(record, context);
    if (!list) return leafControl(schema, context.name);
    const control = listControl(list, isNeeded, context);
    const promises = { widget: 'checklist', among: 'promise' };
    return marks.control === 'promises' ? { ...control, field: promises } : control;
  }
  const { field, show, store, complete } = choose();
  const standard = [defaults].flat().filter((words) => typeof words === 'string');
  const hint = [
    getHint(context.name, marks, context.parent),
    standard.length > 0 ? `If empty: “${standard.join(', ').replace(/(?<=^.{200}).+/s, '…')}”` : '',
  ].join(' ');
  return {
    field: {
      required: isNeeded,
      ...field,
      name: context.name,
      label: getLabel(context.name, marks, context.parent),
      i18n: true,
      // Above a group, where it is read before the fields in it.
      [shape || list || record ? 'comment' : 'hint']: hint.trim(),
    },
    show,
    // What was not edited stays as the file has it, even if the editor cannot show it.
    store: (shown, stored) =>
      stored !== undefined && isSame(shown, show(stored)) ? stored : store(shown, stored),
    complete: (stored) =>
      stored !== undefined || isNeeded || (shape && defaults && !isOptional(schema))
        ? complete(stored)
        : stored,
  };
}

export const listSubfields = ({ field }: Control): Field[] => field.fields as Field[];
