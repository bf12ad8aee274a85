import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fill } from '../../src/i18n/fill';

test('fills each placeholder, as often as it stands', () => {
  expect(fill('{a} of {b}{c}, {a}', { a: 0, b: 'many', c: '' })).toBe('0 of many, 0');
});

test.each(['{other}', '{constructor}', '{ a }', '{}', '{a'])('leaves %s as it is', (template) => {
  expect(fill(template, { a: 1 })).toBe(template);
});

test('a value is never read as a template', () => {
  const values = fc.string({
    unit: fc.constantFrom('{a}', '{b}', '{', '}', '$&', '$1', '$$', 'a'),
  });
  const property = fc.property(values, values, (a, b) => {
    expect(fill('<{a}|{b}>', { a, b })).toBe(`<${a}|${b}>`);
  });
  fc.assert(property, { seed: 1 });
});
