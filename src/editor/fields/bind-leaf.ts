import * as z from 'zod';
import { parseYaml } from '../../content/load/yaml.ts';
import { getMeta, unwrapSchema, type Schema } from '../../content/schema-tree.ts';
import { text } from '../../schemas/content/fields.ts';
import { toFields } from '../values.ts';
import { UNFILLED, type FieldBinding, type FieldConfig } from './field-config.ts';
import { getLabel } from './labels.ts';
import { findLayers } from './schema-shape.ts';

type Config = Partial<FieldConfig>;

/** Sveltia's configuration holds only JSON, so a field names its schema by an index into this. */
export const FIELD_SCHEMAS: Schema[] = [];

/** What a picture's name starts with in the form. The file has the name alone. */
export const IMAGES = '/images/';

const ONE_LINE = /^(title|name|label|eyebrow|headline|brand|cta|role|value|keywords|from|to)$/;

const YES_OR_NO = [
  { label: 'Yes', value: 'true' },
  { label: 'No', value: 'false' },
];

/** Free text, which is translated. An id, a number or an address has a format, and is not. */
const isFreeText = (schema: Schema): boolean =>
  findLayers(schema, z.ZodString).some(({ minLength, format }) => minLength === 1 && !format);

/** Whether any text at all will do. */
const isUnchecked = (schema: Schema): boolean =>
  findLayers(schema, z.ZodString).every(
    ({ def }) => def.checks?.length === text.def.checks?.length,
  );

/** The widget, and a value that passes for it in a preview. */
function chooseWidget(schema: Schema, name: string): [config: Config, example?: string] {
  const { refersTo, control, verifyAs } = getMeta(schema);
  const values = unwrapSchema(schema).flatMap((layer) => {
    if (layer instanceof z.ZodLiteral) return [...layer.values].map(String);
    return layer instanceof z.ZodEnum ? layer.options.map(String) : [];
  });
  const options = values.map((value) => ({ value, label: getLabel(value, {}, `${name} option`) }));
  const checked = (widget: string): Config => ({ widget, schema: FIELD_SCHEMAS.push(schema) - 1 });

  if (options.length > 0) return [{ widget: 'select', options }, values[0]];
  // An entry can be a draft in one language and live in another.
  if (control === 'flag')
    return [{ widget: 'select', options: YES_OR_NO, ...(name === 'draft' && { i18n: true }) }];
  if (control === 'slug') return [{ ...checked('slug'), i18n: true }];
  if (control === 'order') return [{ widget: 'hidden' }];
  if (control === 'date') return [checked('day'), new Date().toISOString().slice(0, 10)];
  switch (refersTo) {
    case undefined:
      if (verifyAs || !isFreeText(schema)) return [checked('checked')];
      if (!isUnchecked(schema)) return [{ ...checked('checked'), i18n: true }];
      return [{ widget: ONE_LINE.test(name) ? 'string' : 'text', i18n: true }, '…'];
    case 'markdown':
      return [{ widget: 'markdown-text', i18n: true, default: {} }, ''];
    case 'image':
      return [{ widget: 'image' }];
    case 'icon':
      return [checked('icon'), 'circle'];
    case 'publicKey':
      return [{ ...checked('key'), among: refersTo }];
    case 'service':
      // Sveltia's own relation, which follows a service that is renamed or deleted.
      return [{ widget: 'relation', collection: 'services', display_fields: ['title'] }];
    case 'category':
    case 'question':
    case 'member':
    case 'font':
      return [{ ...checked('pick'), among: refersTo }];
    default:
      return [{ ...checked('checked'), among: /link/i.test(refersTo) ? 'link' : refersTo }];
  }
}

/** Binds a single value, which is text in the file whatever its schema makes of it. */
export function bindLeaf(schema: Schema, name: string): FieldBinding<Config> {
  const [config, example] = chooseWidget(schema, name);
  const isImage = config.widget === 'image';
  // "Copy from" skips a custom widget's value, but copies a text that is inside one.
  const isWrapped = config.widget === 'markdown-text';
  const isShared = getMeta(schema).isShared;
  return {
    config: { i18n: 'duplicate', ...config, ...(isShared && { i18n: 'duplicate' }) },
    toForm(data) {
      const value = typeof data === 'string' ? data : '';
      if (isWrapped) return { text: value };
      // Sveltia would take an empty order for 0, and list the entry first. The site has it last.
      if (config.widget === 'hidden') return value || undefined;
      const isFile = isImage && !/^(\w+:|\/|(none|false)?$)/i.test(value);
      return isFile ? IMAGES + value.replace(/^(\.\/)?(src\/data\/)?images\//, '') : value;
    },
    toFile(form) {
      const typed = String((isWrapped ? toFields(form).text : form) ?? '');
      if (isImage && typed.startsWith(IMAGES)) return typed.slice(IMAGES.length);
      // As the build will read it, without the invisible characters of a pasted text.
      return parseYaml('', JSON.stringify(typed.replaceAll(UNFILLED, ''))).data;
    },
    withExamples: (data) => data ?? example,
  };
}
