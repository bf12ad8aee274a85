import { expect, test } from 'vitest';
import { createDiskInput } from '../../../src/content/.server/read-content';
import { assemble } from '../../../src/content/assemble/assemble';
import { KINDS } from '../../../src/content/kinds/kinds';
import { load } from '../../../src/content/load/load';
import { migrate } from '../../../src/content/migrate/migrate';
import { runPipeline } from '../../../src/content/pipeline';
import { resolve } from '../../../src/content/resolve/resolve';
import { RULES } from '../../../src/content/rules/all-rules';
import { select } from '../../../src/content/select/select';
import { validate } from '../../../src/content/validate/validate';
import { FORMAT_2 } from '../../support/content-fixture';
import { inputFiles } from '../../support/one-file';
import { FIXTURE } from '../../support/sites';

/** A write to what this returns throws. Schemas and other instances are left as they are. */
function frozen(value) {
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  if (isPlain && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('no stage changes its input', async () => {
  // An older folder, at a time before its insights, gives every stage something to do.
  const input = createDiskInput(FORMAT_2);
  const folder = frozen(validate(frozen(migrate(frozen(load(input))))));
  const { statuses } = select(folder, { now: 0 });
  const site = frozen(await resolve(folder, (entry) => statuses.get(entry) === 'live'));
  await Promise.all(RULES.map((rule) => rule(site, input)));
  const [content] = site.locales.map((locale) => assemble(locale, locale.settings.value, KINDS));

  expect(content.services).toHaveLength(30);
  expect(content.insights).toEqual([]);
});

test('a second run reads only the file that has changed', async () => {
  const disk = createDiskInput(FIXTURE);
  const read = [];
  const track = ([path, file]) => [path, { ...file, read: () => (read.push(path), file.read()) }];
  const files = new Map([...disk.files].map(track));
  const readAsset = (path) => (read.push(path), disk.readAsset(path));
  await runPipeline({ ...disk, files, readAsset });

  read.length = 0;
  const changed = inputFiles({
    'en/pages/new.md': '---\ntitle: New\ndescription: A page.\n---\nText',
  });
  const { contents } = await runPipeline({
    ...disk,
    readAsset,
    files: new Map([...files, ...[...changed].map(track)]),
  });
  expect(read).toEqual(['en/pages/new.md']);
  expect(contents[0].documents.map(({ id }) => id)).toContain('new');
});
