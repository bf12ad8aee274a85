import { existsSync } from 'node:fs';
import * as z from 'zod';
import { isRecord } from './source.ts';
import { readYaml } from './yaml-file.ts';

/** Mirrors a language's folder, with the words that an editor's folder need not give. */
const DEFAULTS_DIR = 'src/content/defaults';

/** The default words of a file, by its name without the extension: `en/forms`. */
export function defaultsOf(name: string): unknown {
  const file = `${DEFAULTS_DIR}/${name}.yaml`;
  return existsSync(file) ? readYaml(file).source?.data : undefined;
}

const isFields = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !Array.isArray(value);

function fieldOf(schema: unknown, name: string): unknown {
  if (schema instanceof z.ZodOptional) return fieldOf(schema.unwrap(), name);
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return schema instanceof z.ZodObject ? schema.shape[name] : undefined;
}

/** The editor's words, completed by the defaults. An optional section that was deleted stays so. */
export function withDefaults(own: unknown, defaults: unknown, schema: unknown): unknown {
  if (own === undefined) return schema instanceof z.ZodOptional ? undefined : defaults;
  if (!isFields(own) || !isFields(defaults)) return own;
  const completed = Object.entries(defaults)
    .map(([name, value]) => [name, withDefaults(own[name], value, fieldOf(schema, name))])
    .filter(([, value]) => value !== undefined);
  return { ...own, ...Object.fromEntries(completed) };
}
