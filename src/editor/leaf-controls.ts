import * as z from 'zod';
import { parseYaml } from '../content/load/yaml.ts';
import { unwrapSchema, getMeta } from '../content/schema-tree.ts';
import { text } from '../schemas/content/fields.ts';
import type { Control } from './controls.ts';
import { getLabel } from './labels.ts';
import type { Fields } from './values.ts';

type Schema = z.core.$ZodType;

/** The configuration holds only JSON, so a checked field names its schema by a place in here. */
export const CHECKED: Schema[] = [];

export const IMAGES = '/images/';

const ONE_LINE = /^(title|name|label|eyebrow|headline|brand|cta|role|value|keywords|cvr|from|to)$/;

const YES_OR_NO = [
  { label: 'Yes', value: 'true' },
  { label: 'No', value: 'false' },
];

/** Whether any text at all will do. */
const isPlain = (schema: Schema): boolean =>
  unwrapSchema(schema).every(
    ({ _zod: { def } }) =>
      (def.type === 'string' || 'innerType' in def) &&
      (def.checks ?? []).every((check) => text.def.checks?.some((known) => known === check)),
  );

/** The field, and a value that passes for it. */
function getField(schema: Schema, name: string): [field: Fields, example?: string] {
  const { refersTo, control } = getMeta(schema);
  const values = unwrapSchema(schema).flatMap((layer) => {
    if (layer instanceof z.ZodLiteral) return [...layer.values].map(String);
    return layer instanceof z.ZodEnum ? layer.options.map(String) : [];
  });
  const options = values.map((value) => ({ value, label: getLabel(value, {}, `${name} option`) }));
  const checked = (widget: string): Fields => ({ widget, schema: CHECKED.push(schema) - 1 });

  if (options.length > 0) return [{ widget: 'select', options }, values[0]];
  if (control === 'flag') return [{ widget: 'select', options: YES_OR_NO }];
  if (control === 'date') return [checked('day'), new Date().toISOString().slice(0, 10)];
  switch (refersTo) {
    case undefined:
      if (!isPlain(schema)) return [checked('checked')];
      return [{ widget: ONE_LINE.test(name) ? 'string' : 'text' }, '…'];
    case 'markdown':
      return [{ widget: 'prose' }, ''];
    case 'image':
      return [{ widget: 'image' }];
    case 'icon':
      return [checked('icon'), 'circle'];
    case 'service':
      // Its own kind of field, which also follows a service that is renamed or deleted.
      return [{ widget: 'relation', collection: 'services', display_fields: ['title'] }];
    case 'category':
    case 'question':
    case 'member':
      return [{ ...checked('pick'), among: refersTo }];
    default:
      return [{ ...checked('checked'), among: /link/i.test(refersTo) ? 'link' : refersTo }];
  }
}

/** The control of a single value, which is text in the file whatever its schema makes of it. */
export function leafControl(schema: Schema, name: string): Control {
  const [field, example] = getField(schema, name);
  const isImage = field.widget === 'image';
  return {
    field,
    show(stored) {
      if (typeof stored !== 'string') return '';
      const isFile = isImage && !/^(\w+:|\/|(none|false)$)/i.test(stored);
      return isFile ? IMAGES + stored.replace(/^(\.\/)?(src\/data\/)?images\//, '') : stored;
    },
    store(shown) {
      const typed = String(shown ?? '');
      if (isImage && typed.startsWith(IMAGES)) return typed.slice(IMAGES.length);
      // As the build will read it, without the invisible signs of a pasted text.
      return parseYaml('', JSON.stringify(typed)).data;
    },
    complete: (stored) => stored ?? example,
  };
}
