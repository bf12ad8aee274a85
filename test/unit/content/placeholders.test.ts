import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillPlaceholders, buildPlaceholders } from '../../../src/content/resolve/placeholders';
import { formatPeriod } from '../../../src/i18n/periods';
import { siteFile } from '../../../src/schemas/content/site';
import { REBRANDED_SITE } from '../../support/content-fixture';

test("a page's own names are left, and unknown ones are reported", () => {
  expect(fillPlaceholders('{brand} {count} {constructor}', { brand: 'X' }, ['count'])).toEqual({
    filled: 'X {count} {constructor}',
    unfilled: [{ index: 16, name: 'constructor' }],
  });
});

test('a value is inserted as it is, and never read as a template', () => {
  const values = fc.string({ unit: fc.constantFrom('$&', '$1', '$$', '{city}', '{brand}', 'a') });
  const property = fc.property(values, (brand) => {
    expect(fillPlaceholders('<{brand}>', { brand, city: 'Køge' }).filled).toBe(`<${brand}>`);
  });
  fc.assert(property, { seed: 1 });
});

test('the address is one line, and security mail goes to the primary address', () => {
  expect(buildPlaceholders(siteFile.parse(REBRANDED_SITE), 'en')).toMatchObject({
    address: 'Voldgade 7, 0800 Høje Taastrup, Denmark',
    securityEmail: 'post@norrevold.test',
    year: '2031',
  });
});

test('a written-out address and a security address take precedence', () => {
  const emails = { ...REBRANDED_SITE.emails, security: 'cert@norrevold.test' };
  const site = { ...REBRANDED_SITE, emails, formattedAddress: '2. sal,\nGade 1\n1000 By' };
  expect(buildPlaceholders(siteFile.parse(site), 'en')).toMatchObject({
    address: '2. sal, Gade 1, 1000 By',
    securityEmail: 'cert@norrevold.test',
  });
});

test.each([
  ['12 months', 'da', '12 måneder'],
  ['6\u00a0 months', 'da', '6 måneder'],
  ['1 År', 'en-GB', '1 year'],
  ['3 år', 'en-GB', '3 years'],
  ['1 time', 'en-GB', '1 hour'],
  ['30 min.', 'en-GB', '30 min.'],
  ['1.5 years', 'da', '1.5 years'],
  ['12 months or less', 'da', '12 months or less'],
])('the period %j is, in %s, %j', (typed, locale, shown) => {
  expect(formatPeriod(typed, locale)).toBe(shown);
});
