import { expect, test } from 'vitest';
import { satisfies } from '../../../scripts/setup/node-version.js';

const range = '^20.19.0 || ^22.13.0 || >=24';

test.each(['20.19.0', '20.100.1', '22.13.0', '24.0.0', '26.1.0'])('accepts Node %s', (version) => {
  expect(satisfies(version, range)).toBe(true);
});

test.each(['8.17.0', '18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.12.0', '23.11.0'])(
  'refuses Node %s',
  (version) => {
    expect(satisfies(version, range)).toBe(false);
  },
);
