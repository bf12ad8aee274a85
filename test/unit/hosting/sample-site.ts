import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const SAMPLE_FILES = [
  '/index.html',
  '/404.html',
  '/contact.html',
  '/contact.data',
  '/services.html',
  '/services/sample.html',
  '/hotline.vcf',
  '/search-index.json',
  '/sitemap.xml',
  '/.well-known/security.txt',
  '/_headers',
  '/_redirects',
  '/assets/sample-1a2b.js',
  '/assets/sample-1a2b.css',
  '/assets/sample-1a2b.webp',
  '/assets/sample-1a2b.woff2',
  '/static/ringborg på fyn.svg',
];

export const temporaryFolder = () => mkdtempSync(path.join(tmpdir(), 'site-'));

/** Adds those of the files that a folder lacks, each holding its own name. */
export function addFiles(dir, files = SAMPLE_FILES) {
  for (const file of files) {
    const target = path.join(dir, file);
    mkdirSync(path.dirname(target), { recursive: true });
    if (!existsSync(target)) writeFileSync(target, `${file}\n`.repeat(20));
  }
  return dir;
}
