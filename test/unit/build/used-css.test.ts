import fc from 'fast-check';
import { parse } from 'node-html-parser';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { dropUnreferenced } from '../../../scripts/build/drop-unreferenced';
import { usedCss } from '../../../scripts/build/used-css';

const page = parse(
  '<details class="a b" data-size="lg" style="color:var(--inline)"><p id="top">unused</p></details>',
);

test.each([
  '.a:hover,.b:focus-visible,#top:target{color:red}',
  '.a:where(:hover,:focus){color:red}',
  '.a:where(:not([data-disabled])){color:red}',
  'details[open]>p::before{content:"x"}',
  '.a[data-size=lg]{color:red}',
  '@media print{.a{display:none}}@page{size:A4}',
  '@media (forced-colors:active){.a{border:1px solid}}',
  '@media (prefers-reduced-motion:reduce){*{animation:none}}',
  '.a{--name:spin;animation:var(--name) 1s}@keyframes spin{to{opacity:var(--end)}}p{--end:0}',
  ':root{--inline:var(--base);--base:red}',
  '@font-face{font-family:Fallback;src:local(Arial)}',
])('keeps %s', async (css) => {
  expect(await usedCss(page, css)).toEqual({ css, downloads: '' });
});

test.each([
  '.unused{color:red}',
  ':host([data-size]){color:red}',
  '.a[data-size=sm],.a:where([data-active]){color:red}',
  '@media print{table{color:red}}',
  '@media print{:root{--one:var(--two);--two:var(--one)}}',
  '.unused{animation:spin 1s}@keyframes spin{to{opacity:0}}',
])('drops %s', async (css) => {
  expect((await usedCss(page, css)).css).toBe('');
});

test('sets fonts and artwork apart', async () => {
  const face = '@font-face{src:url(/web.woff2);font-family:Web}';
  expect(await usedCss(page, `${face}@media screen{.a{mask:url(/a.svg);top:0}}`)).toEqual({
    css: '@media screen{.a{top:0}}',
    downloads: `${face}@media screen{.a{mask:url(/a.svg)}}`,
  });
});

test('keeps exactly the chain of custom properties that a rule starts', () => {
  const links = fc.array(fc.nat(11), { minLength: 12, maxLength: 12 });
  const property = fc.property(links, (next) => {
    const chain = new Set([0]);
    for (const index of chain) chain.add(next[index]);
    const sheet = (keep) =>
      `a{${next.map((to, from) => (keep(from) ? `--v${from}:var(--v${to});` : '')).join('')}top:var(--v0)}`;

    const root = postcss.parse(sheet(() => true));
    dropUnreferenced(root, '');
    expect(root.toString()).toBe(sheet((index) => chain.has(index)));
  });
  fc.assert(property, { seed: 1 });
});
