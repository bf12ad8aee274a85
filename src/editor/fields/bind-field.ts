import * as z from 'zod';
import { getMeta, unwrapSchema, type Schema } from '../../content/schema-tree.ts';
import { isPlainObject } from '../../content/values.ts';
import { keywords } from '../../schemas/content/fields.ts';
import { isSame, toFields, toList } from '../values.ts';
import { bindLeaf } from './bind-leaf.ts';
import { isUntranslated, UNFILLED, WORDING } from './field-config.ts';
import type { FieldBinding, FieldConfig } from './field-config.ts';
import { getHint, getLabel } from './labels.ts';
import { REDIRECT_LINES } from './redirect-lines.ts';
import { findLayers, getShape, isOptional, isWording } from './schema-shape.ts';

interface Context {
  name: string;
  parent?: string;
  languages: string[];
  /** The default words that stand in for the field while it is empty. */
  defaults?: unknown;
  /** What is saved in its place if it is left empty in a new page or section. */
  startingWords?: unknown;
  /** Within a list that each language keeps for itself, such as its search words. */
  isPerLanguage?: boolean;
}

type Unnamed = FieldBinding<Partial<FieldConfig>>;

function bindObject(schema: Schema, shape: Record<string, Schema>, context: Context): Unnamed {
  const defaults = toFields(context.defaults);
  const isMixed = !isWording(schema, context.defaults);
  const children = Object.entries(shape)
    // A field with one possible value, such as `format`, is not shown.
    .filter(([, it]) => !(isOptional(it) && unwrapSchema(it).at(-1) instanceof z.ZodLiteral))
    .map(([name, child]) => ({
      name,
      isAside: isMixed && isWording(child, defaults[name]),
      ...bindField(child, {
        ...context,
        name,
        parent: context.name,
        defaults: defaults[name],
        startingWords: toFields(context.startingWords)[name],
      }),
    }));
  const own = children.filter(({ isAside }) => !isAside);
  const aside = children.filter(({ isAside }) => isAside);
  const convert = (some: typeof children, how: Exclude<keyof Unnamed, 'config'>, from: unknown) =>
    Object.fromEntries(some.map((child) => [child.name, child[how](toFields(from)[child.name])]));
  const wording: FieldConfig = {
    name: WORDING,
    label: 'Standard wording',
    widget: 'object',
    i18n: true,
    required: true,
    collapsed: true,
    summary: 'Seldom changed',
    fields: aside.map(({ config }) => config),
  };
  const config = {
    widget: 'object',
    required: !isOptional(schema),
    i18n: isOptional(schema) ? 'duplicate' : true,
    fields: [...own.map((child) => child.config), ...(aside.length > 0 ? [wording] : [])],
  } satisfies Partial<FieldConfig>;
  return {
    config,
    toForm(data) {
      if (data === undefined && isOptional(schema)) return null;
      const group = aside.length > 0 && { [WORDING]: convert(aside, 'toForm', data) };
      return { ...convert(own, 'toForm', data), ...group };
    },
    toFile(form) {
      if (!isPlainObject(form)) return undefined;
      if (isOptional(schema) && isUntranslated(config as FieldConfig, form)) return undefined;
      const data = convert(children, 'toFile', { ...form, ...toFields(form[WORDING]) });
      // An optional section is there even if it has only default words.
      return isSame(data, {}) && !isOptional(schema) ? undefined : data;
    },
    withExamples: (data) => ({ ...toFields(data), ...convert(children, 'withExamples', data) }),
  };
}

function bindList(list: z.ZodArray, isRequired: boolean, context: Context): Unnamed {
  const item = bindField(list.element, {
    ...context,
    defaults: undefined,
    startingWords: undefined,
  });
  const mayBeEmpty = list.safeParse([]).success;
  // Sveltia empties a reference to a deleted service, and then its item has to go too. It refuses
  // the deletion if the field is required. A new item starts as unfilled, which is not empty.
  const references = item.config.fields?.filter((it) => it.widget === 'relation' && it.required);
  const hint = 'With none chosen, this entry is removed from the list.';
  const fields = item.config.fields?.map((it) =>
    references?.includes(it) ? { ...it, required: false, default: UNFILLED, hint } : it,
  );
  const isOrphan = (form: unknown) => references?.some(({ name }) => !toFields(form)[name]);

  function chooseWidget(): Partial<FieldConfig> {
    const { widget, among } = item.config;
    if (widget === 'select' || widget === 'relation') return { ...item.config, multiple: true };
    if (widget === 'pick') return { widget: 'checklist', among };
    const field = { ...item.config, name: 'entry', label: 'Entry', hint: '' };
    const items = widget === 'object' ? { fields, collapsed: true } : { field };
    return { widget: 'list', label_singular: 'Entry', ...items };
  }
  return {
    config: { ...chooseWidget(), i18n: 'duplicate', required: isRequired && !mayBeEmpty },
    // A typeface may be written as one file, without a list.
    toForm: (data) => toList(typeof data === 'string' && data ? [data] : data).map(item.toForm),
    toFile(form) {
      const data = toList(form)
        .filter((each) => !isUntranslated(item.config, each) && !isOrphan(each))
        .map(item.toFile)
        .filter((each) => each !== undefined);
      return data.length > 0 || (isRequired && mayBeEmpty) ? data : undefined;
    },
    withExamples: (data) => toList(data ?? [undefined]).map(item.withExamples),
  };
}

/** A setting with a text for each language. With only the first filled in, that serves for all. */
function bindTranslations(schema: Schema, each: Schema, context: Context): Unnamed {
  const [first = ''] = context.languages;
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const shape = context.languages.map((code) => {
    const field = code === first ? z.nonoptional(each) : z.optional(each);
    const hint = code === first ? '' : 'Leave it empty to use the text above.';
    return [code, field.meta({ title: names.of(code), hint })];
  });
  const inner = bindObject(schema, Object.fromEntries(shape), context);
  // The text of a language that has no folder travels unseen in the form.
  const withUnseen = (all: unknown, seen: unknown) => seen && { ...toFields(all), ...seen };
  return {
    config: inner.config,
    toForm: (data) =>
      withUnseen(data, inner.toForm(typeof data === 'string' ? { [first]: data } : data)),
    toFile(form) {
      const data = withUnseen(form, inner.toFile(form));
      const text = toFields(data)[first];
      return isSame(toFields(data), { [first]: text }) ? text : data;
    },
    withExamples: (data) => data,
  };
}

/** The form's field for any schema. */
export function bindField(schema: Schema, outer: Context): FieldBinding {
  const meta = getMeta(schema);
  const shape = getShape(schema);
  const [[list], [record]] = [findLayers(schema, z.ZodArray), findLayers(schema, z.ZodRecord)];
  const defaults = isOptional(schema) && !shape ? undefined : outer.defaults;
  const fallback = defaults ?? (isOptional(schema) ? undefined : outer.startingWords);
  const isRequired = fallback === undefined && !z.safeParse(schema, undefined).success;
  const isOwnList = list === keywords.unwrap() || Array.isArray(defaults);
  const context = { ...outer, isPerLanguage: outer.isPerLanguage || isOwnList };

  function choose(): Unnamed {
    if (record && meta.isTranslated) return bindTranslations(schema, record.valueType, context);
    if (shape) return bindObject(schema, shape, context);
    if (record) return REDIRECT_LINES;
    if (!list) return bindLeaf(schema, context.name);
    const binding = bindList(list, isRequired, context);
    return meta.control === 'promises' ? { ...binding, config: { widget: 'promises' } } : binding;
  }
  const { config, toForm, toFile, withExamples } = choose();
  return {
    config: {
      widget: 'string',
      required: isRequired,
      ...config,
      name: context.name,
      label: getLabel(context.name, meta, context.parent),
      ...(('schema' in config || 'among' in config) && { firstLanguage: context.languages[0] }),
      i18n: context.isPerLanguage || (config.i18n ?? true),
      // A comment stands above a group, where it is read before the fields in it.
      [shape || list || record ? 'comment' : 'hint']: getHint(
        { ...context, defaults: fallback },
        meta,
      ),
    },
    toForm,
    toFile,
    withExamples: (data) =>
      data !== undefined || isRequired || (shape && defaults && !isOptional(schema))
        ? withExamples(data)
        : data,
  };
}
