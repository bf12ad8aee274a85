import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import {
  buildContentSecurityPolicy,
  listImageOrigins,
} from '../../../build/html/content-security-policy';

test('allows the scripts that run by their hashes, and the given image origins', () => {
  const page = parse(`<script>alert('Hello, world.');</script>
    <script type="module">alert('Hello, world.');</script>
    <script type="application/ld+json">{}</script>`);
  expect(
    buildContentSecurityPolicy(page, { images: ['https://badges.example'] }).split('; '),
  ).toEqual([
    "default-src 'self'",
    "object-src 'none'",
    "frame-src 'none'",
    "script-src 'self' 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' https://badges.example",
    "form-action 'none'",
    "base-uri 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types default',
  ]);
});

test('lets a page send to the analytics service, and load nothing from it', () => {
  const policy = buildContentSecurityPolicy(parse(''), {
    images: [],
    analytics: 'https://s.example/m/',
  });
  expect(policy.split('; ').filter((directive) => directive.includes('s.example'))).toEqual([
    "connect-src 'self' https://s.example",
  ]);
});

test('finds the origin of each external picture once, and of nothing else', () => {
  const content = {
    logo: { src: '/assets/logo.webp' },
    icon: { src: 'HTTPS://C.example/1.png' },
    link: { href: 'https://social.example/us' },
    badges: ['b.example:8443/1.png', 'a.example/1.png?a', 'a.example/2.png', 'a;b/1.png'].map(
      (address) => ({ image: { src: `https://${address}` } }),
    ),
  };
  expect(listImageOrigins(content)).toEqual([
    'https://a.example',
    'https://b.example:8443',
    'https://c.example',
  ]);
});
