import * as z from 'zod';
import { DEFAULT_LANGUAGE } from '../../../i18n/languages.ts';
import { fixedFiles } from '../../../schemas/content/files.ts';
import { siteFile } from '../../../schemas/content/site.ts';
import { COLLECTIONS } from '../collections.ts';
import { defaultsOf } from '../read/defaults.ts';
import { valueAt } from '../read/source.ts';
import { OPEN_REFERENCES } from './references.ts';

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
export function jsonSchemas(): { path: string; glob: string; schema: object }[] {
  const { folder, schema: serviceFile } = COLLECTIONS.services;
  const files = fixedFiles(OPEN_REFERENCES)
    .set(`${folder}/*`, serviceFile(OPEN_REFERENCES))
    .set('site', siteFile(OPEN_REFERENCES, DEFAULT_LANGUAGE));
  return [...files].map(([name, schema]) => ({
    path: `./.vscode/schemas/${name.replace('/*', '')}.json`,
    glob: `src/data/${name === 'site' ? '' : '*/'}${name}.y*ml`,
    schema: toJsonSchema(schema, defaultsOf(`${DEFAULT_LANGUAGE}/${name}`)),
  }));
}
