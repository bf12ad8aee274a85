import { expect, test } from 'vitest';
import { splitDownloads } from '../../../scripts/build/split-downloads';

test.each([
  '.a:hover{color:red}',
  '@media print{.a{display:none}}@page{size:A4}',
  '@font-face{font-family:Fallback;src:local(Arial)}',
])('%s needs no request', (css) => {
  expect(splitDownloads(css)).toEqual({ css, downloads: '' });
});

test('sets fonts and artwork apart', () => {
  const face = '@font-face{src:url(/web.woff2);font-family:Web}';
  expect(splitDownloads(`${face}@media screen{.a{mask:url(/a.svg);top:0}}`)).toEqual({
    css: '@media screen{.a{top:0}}',
    downloads: `${face}@media screen{.a{mask:url(/a.svg)}}`,
  });
});
