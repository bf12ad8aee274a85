import type * as z from 'zod';
import { childSchema, getMeta, type Schema } from '../schema-tree.ts';
import { listChildren, type Path } from '../values.ts';

/** A text of a file: a YAML value, or a passage of a Markdown field. */
export interface TextValue extends Pick<z.GlobalMeta, 'refersTo' | 'placeholders' | 'verifyAs'> {
  text: string;
  /** The field that an editor looks for. */
  path: Path;
  /** Where its resolved value goes. */
  at: Path;
  /** Only a YAML value has a schema, and only a passage a line of its own. */
  schema?: Schema;
  line?: number;
  /** Where a setting is given for each language, the code of this one. */
  code?: string;
}

/** The texts of the fields that the schema knows, each with its marks. The data may be invalid. */
export function listTextValues(data: unknown, schema: Schema, path: Path = []): TextValue[] {
  const { refersTo, placeholders, verifyAs, isTranslated } = getMeta(schema);
  if (typeof data === 'string')
    return [{ text: data, path, at: path, schema, refersTo, placeholders, verifyAs }];
  return listChildren(data).flatMap(([key, value]) => {
    const child = childSchema(schema, key);
    const texts = child ? listTextValues(value, child, [...path, key]) : [];
    return isTranslated ? texts.map((text) => ({ ...text, at: path, code: String(key) })) : texts;
  });
}
