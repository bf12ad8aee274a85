import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildJsonSchemas } from '../../../build/json-schemas/json-schemas';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('the schemas for VS Code are up to date: `npm run schemas` writes them', () => {
  const schemas = buildJsonSchemas();
  expect(readJson('.vscode/settings.json')['yaml.schemas']).toEqual(
    Object.fromEntries(schemas.map(({ path, glob }) => [path, glob])),
  );
  for (const { path, schema } of schemas) expect(readJson(path), path).toEqual(schema);
});
