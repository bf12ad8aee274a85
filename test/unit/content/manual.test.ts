import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listFiles } from '../../../src/content/.server/list-files';
import { KINDS } from '../../../src/content/kinds/kinds';
import { SINGLE_FILES } from '../../../src/content/kinds/single-files';
import { parseYaml } from '../../../src/content/load/yaml';
import { checkSchema } from '../../../src/content/validate/check-schema';
import { confirmedFile } from '../../../src/schemas/content/confirmed';
import { siteFile } from '../../../src/schemas/content/site';

const SCHEMAS = [
  siteFile,
  confirmedFile,
  ...[...SINGLE_FILES.values(), ...Object.values(KINDS)].map(({ schema }) => schema),
];

const examples = listFiles('docs')
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) =>
    [...readFileSync(`docs/${file}`, 'utf8').matchAll(/```yaml\r?\n([^]*?)```/g)].map(
      ([, example]) => parseYaml(file, example),
    ),
  );

/** An example is part of a file, so it may lack the fields beside its own. */
const fits = (data, schema) =>
  checkSchema(data, schema).errors.every(
    ({ code, path }) => code === 'missing-field' && (path.length === 1 || path[0] === 'navigation'),
  );

test("the manual's YAML examples can be pasted as they are, and pass a file's schema", () => {
  expect(examples).not.toEqual([]);
  expect(examples.flatMap(({ findings }) => findings)).toEqual([]);
  expect(
    examples
      .filter(({ data }) => !SCHEMAS.some((schema) => fits(data, schema)))
      .map(({ file, data }) => [file, data]),
  ).toEqual([]);
});
