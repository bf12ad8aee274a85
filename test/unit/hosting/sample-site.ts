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
  '/da.html',
  '/da/404.html',
  '/da/contact.html',
  '/insights.xml',
  '/da/insights.xml',
  '/files/Årsrapport (2. udgave).PDF',
  '/files/key.asc',
  '/files/aftale.docx',
  '/files/logs.tar.gz',
  '/files/notes.txt',
  '/files/SHA256SUMS',
];

export const SAMPLE_REDIRECTS = [
  { from: '/ydelser/rådgivning', to: '/da/contact' },
  { from: '/om os.html', to: '/contact#faq' },
  { from: '/da/kontakt.php', to: '/contact?service=sample' },
  { from: '/a;b{$host}', to: 'https://other.example/a;b' },
  { from: '/kategori/*', to: '/services' },
  { from: '/kategori/råd/*', to: '/da/contact' },
  { from: '/kategori/kontakt', to: '/contact' },
  { from: '/da/nyt/*', to: '/da' },
  { from: '/da/nyt/id', to: '/da/contact', isAutomatic: true },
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
