import postcss from 'postcss';
import { expect, test } from 'vitest';
import trimMantine from '../../../build/html/trim-mantine.cjs';

const trim = (css) => postcss(trimMantine).process(css, { from: undefined }).css;
const layered = (css) => `@layer mantine{${css}}`;

test.each([
  [
    ':root{--mantine-color-pink-1:pink;--mantine-color-gray-1:gray}',
    ':root{--mantine-color-gray-1:gray}',
  ],
  [":where([data-mantine-color-scheme='dark']) .a{top:0}.a{top:1px}", '.a{top:1px}'],
  [':root,:host{top:0}', ':root{top:0}'],
])('trims %s, and only in the layer of Mantine', (whole, trimmed) => {
  expect(trim(layered(whole))).toBe(layered(trimmed));
  expect(trim(whole)).toBe(whole);
});
