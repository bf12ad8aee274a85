import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortByCatalogueOrder } from '../../../src/content/assemble/catalogue-order';

test('services are ordered by category, order and id, however they were found', () => {
  const ordered = [
    { id: 'f', category: 'first', order: 9 },
    { id: 'd', category: 'first', order: 10 },
    { id: 'e', category: 'first', order: 10 },
    { id: 'c', category: 'first' },
    { id: 'b', category: 'another', order: 1 },
    { id: 'a', order: 0 },
  ];
  const property = fc.property(
    fc.shuffledSubarray(ordered, { minLength: ordered.length }),
    (services) => {
      expect(sortByCatalogueOrder(services, [{ id: 'first' }, { id: 'another' }])).toEqual(ordered);
    },
  );
  fc.assert(property, { seed: 1 });
});
