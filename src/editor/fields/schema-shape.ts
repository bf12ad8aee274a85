import * as z from 'zod';
import { unwrapSchema, type Schema } from '../../content/schema-tree.ts';
import { toFields } from '../values.ts';

/** The schemas of one type among a schema and those that it wraps. */
export const findLayers = <Layer>(schema: Schema, type: abstract new (...args: never[]) => Layer) =>
  unwrapSchema(schema).filter((layer): layer is Schema & Layer => layer instanceof type);

export const isOptional = (schema: Schema): boolean => schema instanceof z.ZodOptional;

/** The fields of an object, of a record with known keys, or of all the objects of a union. */
export function getShape(schema: Schema): Record<string, Schema> | undefined {
  const [record] = findLayers(schema, z.ZodRecord);
  if (record?.keyType instanceof z.ZodEnum) {
    const each = z.safeParse(record, {}).success ? z.optional(record.valueType) : record.valueType;
    return Object.fromEntries(record.keyType.options.map((key) => [key, each]));
  }
  const shapes = findLayers(schema, z.ZodObject).map(({ shape }): Record<string, Schema> => shape);
  const names = [...new Set(shapes.flatMap(Object.keys))];
  const merged = names.map((name) => {
    const all = shapes.flatMap((shape) => shape[name] ?? []);
    const one = new Set(all).size === 1 ? (all[0] as Schema) : z.union(all);
    return [name, all.length < shapes.length ? z.optional(one) : one];
  });
  return shapes.length > 0 ? Object.fromEntries(merged) : undefined;
}

/** Whether default words cover all of a field, so that an owner seldom needs to see it. */
export function isWording(schema: Schema, defaults: unknown): boolean {
  if (defaults === undefined || isOptional(schema)) return false;
  return Object.entries(getShape(schema) ?? {}).every(
    ([name, child]) =>
      isWording(child, toFields(defaults)[name]) || (isOptional(child) && !getShape(child)),
  );
}
