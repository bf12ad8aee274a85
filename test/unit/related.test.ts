import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  findRelatedServices,
  measureSimilarity,
  splitWords,
} from '../../src/content/.server/views/related';

const service = (id, title, description = '', ...longDescription) => ({
  id,
  title,
  description,
  longDescription,
});
const COMMON = splitWords('the and you your');
const relatedTo = (own, catalogue) => findRelatedServices(own, catalogue, '').map(({ id }) => id);

test.each([
  ['Red-team, RED team!', ['red', 'team']],
  ['an AD of 365 or 24', ['365']],
  ['The test and your report', ['test', 'report']],
  ['Sårbarhed på døren', ['sårbarhed', 'døren']],
  ['sa\u030Ar sår', ['sår']],
  ['Защита сети 渗透测试 सुरक्षा', ['защита', 'сети', '渗透测试', 'सुरक्षा']],
  ['𠮷野 …', []],
])('the words of %j are %j', (text, words) => {
  expect([...splitWords(text, COMMON)]).toEqual(words);
});

test.each([
  ['web app test', 'web api test', 2 / 4],
  ['web web web', 'web mail cloud', 1 / 3],
  ['the web and you', 'WEB', 1],
  ['the web', 'the mail', 0],
  ['', 'of the', 0],
])('%j and %j have the similarity %d', (first, second, score) => {
  expect(measureSimilarity(splitWords(first, COMMON), splitWords(second, COMMON))).toBe(score);
});

test('similarity is symmetric, lies between 0 and 1, and is 1 only for the same words', () => {
  const words = fc.subarray(['web', 'mail', 'cloud', 'test']);
  const property = fc.property(words, words, (first, second) => {
    const score = measureSimilarity(new Set(first), new Set(second));
    expect(score).toBe(measureSimilarity(new Set(second), new Set(first)));
    expect(score).toBeGreaterThanOrEqual(0);
    expect(score).toBeLessThanOrEqual(1);
    expect(score === 1).toBe(first.length > 0 && first.join() === second.join());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the three most similar come first, by share and not by count of words', () => {
  const own = service('own', 'web', 'app', 'login', 'test');
  const catalogue = [
    service('none', 'door lock'),
    service('4 of 10', 'web app login test', 'one two three four five six'),
    service('1 of 4', 'web'),
    own,
    service('2 of 4', 'app', 'web'),
    service('3 of 5', 'api', 'app', 'login', 'test'),
  ];
  expect(relatedTo(own, catalogue)).toEqual(['3 of 5', '2 of 4', '4 of 10']);
});

test('ties stay in catalogue order', () => {
  const own = service('own', 'web mail');
  const others = [service('z', 'mail'), service('y', 'door'), service('a', 'web')];
  expect(relatedTo(own, [...others, service('b', 'lock')])).toEqual(['z', 'a', 'y']);
});

test('a small catalogue gives fewer, and never the service itself', () => {
  const own = service('own', 'web');
  expect(relatedTo(own, [{ ...own }, service('other', 'door')])).toEqual(['other']);
});
