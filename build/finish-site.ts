import { rm } from 'node:fs/promises';
import path from 'node:path';
import { formatBuildWarnings } from '../src/content/report/format.ts';
import { contentDir, getLoadedSite } from '../src/content/.server/content.ts';
import { writeDiscoveryFiles } from './discovery/write-discovery-files.ts';
import { writeEditor } from './editor/write-editor.ts';
import { writeCdnFiles, writeNginxConfig } from './hosting/write-hosting-files.ts';
import { arrangeFiles } from './html/arrange-files.ts';
import { listImageOrigins } from './html/content-security-policy.ts';
import { finishPages } from './html/finish-pages.ts';
import { outDir } from './paths.ts';
import { replaceSite } from './replace-site.ts';

/** Turns the router's prerendered pages into a finished site, and moves that to the output folder. */
export async function finishSite(buildDir: string): Promise<void> {
  const siteDir = path.join(buildDir, 'client');
  const { contents, redirects, findings } = await getLoadedSite();
  const { analytics, editor, hsts, url } = contents[0].site;
  const hosting = { redirects, hsts };
  try {
    console.log('Adding styles and security policies');
    await arrangeFiles(siteDir);
    await finishPages(siteDir, { images: listImageOrigins(contents), analytics: analytics?.url });
    console.log('Drawing icons and social images');
    await writeDiscoveryFiles(siteDir, contents);
    if (editor) {
      console.log('Bundling the editor');
      await writeEditor(siteDir, contentDir(), { repository: editor, siteUrl: url });
    }
    await writeCdnFiles(siteDir, hosting);
    replaceSite(outDir(), siteDir);
    await writeNginxConfig(outDir(), hosting);
  } finally {
    await rm(buildDir, { recursive: true, force: true });
  }
  process.stderr.write(formatBuildWarnings(findings));
}
