import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { patch } from '../../../scripts/build/patch';

async function buildPatched(source) {
  const root = mkdtempSync(path.join(tmpdir(), 'patch-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const input = path.join(root, 'node_modules/greeter/index.js');
  mkdirSync(path.dirname(input), { recursive: true });
  writeFileSync(input, source);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [patch('greeter', 'in-danish', /hello/, 'hej')],
    build: { write: false, rolldownOptions: { input } },
  });
  return output[0].code;
}

test('a patch replaces every match in its library', async () => {
  expect(await buildPatched('alert(hello, hello)')).toContain('alert(hej,hej)');
});

test('a patch that no longer fits stops the build', async () => {
  await expect(buildPatched('alert(goodbye)')).rejects.toThrow(
    'The patch "in-danish" no longer fits greeter.',
  );
});
