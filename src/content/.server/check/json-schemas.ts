import * as z from 'zod';
import { serviceFile } from '../../../schemas/content/catalogue.ts';
import { SERVICES } from '../read/folder.ts';
import { OPEN_REFERENCES } from './references.ts';
import { fixedFiles } from '../read/registry.ts';

function toJsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema }) {
      // VS Code reads an unquoted 8000 as a number, where the site reads it as text.
      if (jsonSchema.type === 'string' && !jsonSchema.enum) {
        Object.assign(jsonSchema, { type: ['string', 'number'] });
      }
    },
  });
}

/** For completion in VS Code: each schema, where it is kept, and the files that it describes. */
export function jsonSchemas(): { path: string; glob: string; schema: object }[] {
  const files = fixedFiles(OPEN_REFERENCES).set(`${SERVICES}*`, serviceFile(OPEN_REFERENCES));
  return [...files].map(([name, schema]) => ({
    path: `./.vscode/schemas/${name.replace(/^en\/|\/\*$/g, '')}.json`,
    glob: `src/data/${name}.y*ml`,
    schema: toJsonSchema(schema),
  }));
}
