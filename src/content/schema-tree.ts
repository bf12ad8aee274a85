import * as z from 'zod';
import { createCache } from './cache.ts';
import { isPlainObject, type Path } from './values.ts';

export type Schema = z.core.$ZodType;

// Zod's `instanceof` is slow, and every field of every entry asks.
const cached = createCache<Schema[]>();

/** A schema and those that it wraps, from the outside in. */
export const unwrapSchema = (schema: Schema): Schema[] =>
  cached(schema, '', () => listLayers(schema));

function listLayers(schema: Schema): Schema[] {
  if (schema instanceof z.ZodPipe) return [schema, ...unwrapSchema(schema.in)];
  if (schema instanceof z.ZodUnion) return [schema, ...schema.options.flatMap(unwrapSchema)];
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNonOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault;
  return isWrapper ? [schema, ...unwrapSchema(schema.unwrap())] : [schema];
}

/** All that `.meta()` says of a field. */
export const getMeta = (schema: Schema): z.GlobalMeta =>
  unwrapSchema(schema).reduce((outer, layer) => ({ ...z.globalRegistry.get(layer), ...outer }), {});

/** The schema of a field of an object, or of an entry of a list. */
export function childSchema(schema: Schema | undefined, key: PropertyKey): Schema | undefined {
  for (const layer of schema ? unwrapSchema(schema) : []) {
    if (layer instanceof z.ZodArray) return layer.element;
    if (layer instanceof z.ZodRecord) return layer.valueType;
    if (layer instanceof z.ZodObject && Object.hasOwn(layer.shape, key))
      return layer.shape[String(key)];
  }
  return undefined;
}

export const schemaAt = (schema: Schema, path: Path): Schema | undefined =>
  path.reduce<Schema | undefined>(childSchema, schema);

/** The editor's words, completed by the defaults. An optional section that was deleted stays so. */
export function mergeDefaults(own: unknown, defaults: unknown, schema?: Schema): unknown {
  if (own === undefined) return schema instanceof z.ZodOptional ? undefined : defaults;
  if (!isPlainObject(own) || !isPlainObject(defaults)) return own;
  const completed = Object.entries(defaults)
    .map(([name, value]) => [name, mergeDefaults(own[name], value, childSchema(schema, name))])
    .filter(([, value]) => value !== undefined);
  return { ...own, ...Object.fromEntries(completed) };
}
