import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillPlaceholders, buildPlaceholders } from '../../../src/content/resolve/placeholders';
import { REBRANDED_SITE } from '../../support/content-fixture';

test("a page's own names are left, and unknown ones are reported", () => {
  expect(fillPlaceholders('{brand} {count} {constructor}', { brand: 'X' }, ['count'])).toEqual({
    filled: 'X {count} {constructor}',
    errors: [{ index: 16, message: expect.stringContaining('Unknown placeholder {constructor}') }],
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
  expect(buildPlaceholders(REBRANDED_SITE)).toMatchObject({
    address: 'Voldgade 7, 0800 Høje Taastrup, Denmark',
    securityEmail: 'post@norrevold.test',
    year: '2031',
  });
});

test('a written-out address and a security address take precedence', () => {
  const emails = { ...REBRANDED_SITE.emails, security: 'cert@norrevold.test' };
  const site = { ...REBRANDED_SITE, emails, formattedAddress: '2. sal,\nGade 1\n1000 By' };
  expect(buildPlaceholders(site)).toMatchObject({
    address: '2. sal, Gade 1, 1000 By',
    securityEmail: 'cert@norrevold.test',
  });
});

test("a command's variable is not taken for a misspelt placeholder", () => {
  expect(fillPlaceholders('In ${HOME}', { phone: '1' }).errors[0].message).toContain('backticks');
});
