import { expect, test } from 'vitest';
import { applySlugs, localise } from '../../src/i18n/addresses';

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
  expect(localise(href, { base: '/da' })).toBe(address);
  expect(localise(href, { base: '' })).toBe(href);
});

test.each([
  ['/services', '/ydelser'],
  ['/services#web-app', '/ydelser#web-app'],
  ['/services/web-app?next=/services', '/ydelser/webtest?next=/services'],
  ['/services/mdr', '/ydelser/mdr'],
  ['/services/:id', '/ydelser/:id'],
  ['/services.json', '/services.json'],
  ['/insights/web-app', '/insights/web-app'],
  ['https://other.test/services', 'https://other.test/services'],
])('with slugs, %s is %s, and stays so', (href, link) => {
  const slugs = { '/services': 'ydelser', '/services/web-app': 'webtest' };
  expect(applySlugs(href, slugs)).toBe(link);
  expect(applySlugs(link, slugs)).toBe(link);
});
