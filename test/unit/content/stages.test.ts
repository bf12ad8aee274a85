import { expect, test } from 'vitest';
import { diskInput } from '../../../src/content/.server/read-content';
import { holdBack } from '../../../src/content/hold/hold-back';
import { KINDS } from '../../../src/content/kinds/kinds';
import { load } from '../../../src/content/load/load';
import { migrate } from '../../../src/content/migrate/migrate';
import { assemble } from '../../../src/content/resolve/assemble';
import { resolve } from '../../../src/content/resolve/resolve';
import { RULES } from '../../../src/content/rules/rules';
import { validate } from '../../../src/content/validate/validate';
import { FORMAT_2 } from '../../support/content-fixture';

/** A write to what this returns throws. Schemas and other instances are left as they are. */
function frozen(value) {
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  if (isPlain && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('no stage changes its input', async () => {
  // An older folder, at a time before its insights, gives every stage something to do.
  const input = diskInput(FORMAT_2);
  const loaded = frozen(load(input, Object.values(KINDS)));
  const site = frozen(await resolve(frozen(validate(frozen(migrate(loaded))))));
  const published = frozen(holdBack(site, [], 0, input.dir));
  await Promise.all(RULES.map((rule) => rule(site, input)));
  const [content] = published.locales.map((locale) => assemble(locale, KINDS));

  expect(published.assets).not.toBe(site.assets);
  expect(content.insights).toEqual([]);
});
