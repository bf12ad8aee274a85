import { expect, test } from 'vitest';
import { checkLink, encodeLink } from '../../../src/content/resolve/links';

const targets = {
  serviceIds: ['mdr'],
  downloads: ['/hotline.vcf'],
  pages: Object.entries({
    '/': [],
    '/team': [],
    '/services': ['mdr'],
    '/services/mdr': [],
    '/contact': ['contact-form'],
    '/terms': ['liability'],
    '/security': undefined,
  }).map(([path, anchors]) => ({ path, anchors })),
};
const resolved = (address) => checkLink(address, targets) ?? encodeLink(address);

test.each([
  '/',
  '/services/mdr',
  '/services#mdr',
  '/contact?service=mdr&topic=samples#contact-form',
  '/terms#liability',
  '/security#in-a-file-that-cannot-be-read',
  '/hotline.vcf',
  'https://company.test/a?b#c',
  'mailto:a@company.test?subject=Hi',
])('%s is accepted', (address) => {
  expect(resolved(address)).toBe(address);
});

test('spaces leave a phone link, and are escaped in a mail link', () => {
  expect(resolved('tel:+45 01 23 45 67')).toBe('tel:+4501234567');
  expect(resolved('mailto:a@rødgrød.test?subject=A')).toBe(
    'mailto:a@xn--rdgrd-vuad.test?subject=A',
  );
  expect(resolved('mailto:a@b.test?subject=A b')).toBe('mailto:a@b.test?subject=A%20b');
});

test.each([
  ['/contcat', 'Did you mean "/contact"?'],
  ['/Contact', 'Did you mean "/contact"?'],
  ['/contact/', 'Did you mean "/contact"?'],
  ['/services/penetration', 'There is no page'],
  ['//company.test', 'There is no page'],
  ['/\\company.test', 'There is no page'],
  ['/contact?service=mrd', 'Did you mean "mdr"?'],
  ['/contact?service=mdr&service=mrd', 'Did you mean "mdr"?'],
  ['/terms#liabilty', 'Did you mean "#liability"?'],
  ['/team#faq', 'Remove that part'],
  ['#', 'Start the link with'],
  ['www.company.test', 'Start the link with'],
  ['http://company.test', 'Start the link with'],
  ['javascript:alert(1)', 'Start the link with'],
  ['https:company.test', 'Write the link like'],
  ['https://hello@company.test', 'Write the link like'],
  ['mailto:nobody', 'Write the link like'],
  ['tel:call us', 'Write the link like'],
])('%s is refused: %s', (address, advice) => {
  expect(checkLink(address, targets).message).toContain(advice);
});
