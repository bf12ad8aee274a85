import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localise, withoutBase } from '../../src/i18n/addresses';

test.each([
  ['/', '/da'],
  ['/?a=b#c', '/da?a=b#c'],
  ['/contact?service=mdr#faq', '/da/contact?service=mdr#faq'],
  ['/hotline.vcf', '/da/hotline.vcf'],
  ['/files/report.pdf', '/files/report.pdf'],
  ['/.well-known/security.txt', '/.well-known/security.txt'],
  ['#faq', '#faq'],
  ['https://company.test/', 'https://company.test/'],
])('in Danish, %s is %s', (href, address) => {
  expect(localise(href, '/da')).toBe(address);
  expect(localise(href, '')).toBe(href);
});

test("a page's path comes back from its address", () => {
  const paths = fc
    .array(fc.constantFrom('da', 'data', 'services', 'a-b'), { maxLength: 3 })
    .map((parts) => `/${parts.join('/')}`);
  const property = fc.property(paths, fc.constantFrom('', '/da'), (path, base) => {
    expect(withoutBase(localise(path, base), base)).toBe(path);
  });
  fc.assert(property, { seed: 1 });
});
