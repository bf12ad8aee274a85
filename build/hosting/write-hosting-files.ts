import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { headersFile, redirectsFile } from './cdn-files.ts';
import { listFiles } from './list-files.ts';
import { nginxConfig, nginxConfigPath } from './nginx-config.ts';

export async function writeCdnFiles(siteDir: string): Promise<void> {
  const forced = process.env.NETLIFY === 'true';
  const redirects = redirectsFile(await listFiles(siteDir), { forced });
  await writeFile(path.join(siteDir, '_redirects'), redirects);
  await writeFile(path.join(siteDir, '_headers'), headersFile());
}

export async function writeNginxConfig(siteDir: string): Promise<void> {
  await writeFile(nginxConfigPath(siteDir), nginxConfig());
}
