import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { getContent } from '../src/content/.server/content';
import { arrangeFiles } from '../build/html/arrange-files';
import { imageOrigins } from '../build/html/content-security-policy';
import { finishPages } from '../build/html/finish-pages';
import { prerender } from './build/prerender';
import { replaceSite } from '../build/replace-site';
import { stampData } from './build/stamp-data';
import { writeDiscoveryFiles } from '../build/discovery/write-discovery-files';
import { writeCdnFiles, writeNginxConfig } from '../build/hosting/write-hosting-files';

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
