import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Redirect } from '../../src/content/.server/check/redirects.ts';
import { headersFile } from './headers-file.ts';
import { listFiles } from './list-files.ts';
import { nginxConfig, nginxConfigPath } from './nginx-config.ts';
import { cloudflareRedirects, netlifyRedirects } from './redirects-file.ts';
import { HEADERS_FILE, REDIRECTS_FILE } from './rules.ts';

export async function writeCdnFiles(siteDir: string, redirects: Redirect[]): Promise<void> {
  const files = await listFiles(siteDir);
  const redirectsFile = process.env.NETLIFY === 'true' ? netlifyRedirects : cloudflareRedirects;
  await writeFile(path.join(siteDir, REDIRECTS_FILE), redirectsFile(files, redirects));
  await writeFile(path.join(siteDir, HEADERS_FILE), headersFile(files));
}

export async function writeNginxConfig(siteDir: string, redirects: Redirect[]): Promise<void> {
  await writeFile(nginxConfigPath(siteDir), nginxConfig(redirects));
}
