import { expect, test } from 'vitest';
import { createHTML } from '../../../src/router/trusted-types';

test.each([
  ['<script></script>', true],
  ['{"name":"\\u003cb>"}', true],
  ['.a > .b {\n}', true],
  ['<script>1</script>', false],
  ['<script><!script>', false],
  ['text\n<b>', false],
])('Trusted Types pass %j: %s', (html, passes) => {
  expect(createHTML(html)).toBe(passes ? html : null);
});
