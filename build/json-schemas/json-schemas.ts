import * as z from 'zod';
import { createDiskInput } from '../../src/content/.server/read-content';
import { KINDS } from '../../src/content/kinds/kinds';
import { SINGLE_FILES } from '../../src/content/kinds/single-files';
import { readBuiltIn } from '../../src/content/load/read-file';
import { valueAt } from '../../src/content/values';
import { confirmedFile } from '../../src/schemas/content/confirmed';
import { siteFile } from '../../src/schemas/content/site';

function toJsonSchema(schema: z.ZodType, defaults: unknown): object {
  return z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema, path }) {
      const fields = path.filter((step) => step !== 'properties');
      jsonSchema.required &&= jsonSchema.required.filter(
        (name) => valueAt(defaults, [...fields, name]) === undefined,
      );
      // VS Code reads an unquoted 8000 as a number, where the site reads it as text.
      if (jsonSchema.type === 'string' && !jsonSchema.enum) {
        Object.assign(jsonSchema, { type: ['string', 'number'] });
      }
    },
  });
}

/** For completion in VS Code: each schema, where it is kept, and the files that it describes. */
export function buildJsonSchemas(): { path: string; glob: string; schema: object }[] {
  const input = createDiskInput('src/data');
  const files = [
    ...[...SINGLE_FILES].map(([name, { schema }]) => ({ name, schema })),
    ...Object.values(KINDS).flatMap(({ folder, format, schema }) =>
      format === 'yaml' ? { name: `${folder}/*`, schema } : [],
    ),
    { name: 'site', schema: siteFile },
    { name: 'confirmed', schema: confirmedFile },
  ];
  return files.map(({ name, schema }) => ({
    path: `./.vscode/schemas/${name.replace('/*', '')}.json`,
    glob: `src/data/${['site', 'confirmed'].includes(name) ? '' : '*/'}${name}.y*ml`,
    schema: toJsonSchema(schema, readBuiltIn(input, `defaults/en/${name}`)),
  }));
}
