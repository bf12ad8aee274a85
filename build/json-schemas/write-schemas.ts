import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { buildJsonSchemas } from './json-schemas';

const SETTINGS = '.vscode/settings.json';

async function writeJson(filepath: string, value: object): Promise<void> {
  const options = { ...(await resolveConfig(filepath)), filepath };
  await mkdir(dirname(filepath), { recursive: true });
  await writeFile(filepath, await format(JSON.stringify(value), options));
}

const schemas = buildJsonSchemas();
await rm('.vscode/schemas', { recursive: true, force: true });
await Promise.all(schemas.map(({ path, schema }) => writeJson(path, schema)));
await writeJson(SETTINGS, {
  ...(JSON.parse(await readFile(SETTINGS, 'utf8')) as object),
  'yaml.schemas': Object.fromEntries(schemas.map(({ path, glob }) => [path, glob])),
});
