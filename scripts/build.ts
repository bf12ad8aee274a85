import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { getContent } from '../src/content/content.server';
import { arrangeFiles } from './build/arrange-files';
import { imageOrigins } from './build/content-security-policy';
import { finishPages } from './build/finish-pages';
import { prerender } from './build/prerender';
import { replaceSite } from './build/replace-site';
import { stampData } from './build/stamp-data';
import { writeDiscoveryFiles } from './discovery/write-discovery-files';
import { writeCdnFiles, writeNginxConfig } from './hosting/write-hosting-files';

const outDir = process.env.OUT_DIR ?? 'dist';

const content = await getContent().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});

// Inside the project, because the prerenderer imports its packages from there.
await mkdir('.build', { recursive: true });
const scratch = await mkdtemp(path.resolve('.build', 'site-'));

try {
  const siteDir = prerender(scratch);
  await arrangeFiles(siteDir);
  await stampData(siteDir);
  await finishPages(siteDir, imageOrigins(content));
  await writeDiscoveryFiles(siteDir, content);
  await writeCdnFiles(siteDir);
  await replaceSite(outDir, siteDir);
  await writeNginxConfig(outDir);
  console.log(`The site is built in ${outDir}`);
} finally {
  await rm(scratch, { recursive: true, force: true });
}
