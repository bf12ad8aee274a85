import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buildCloudflareHeaders, buildNetlifyHeaders } from './headers-file.ts';
import { listSiteFiles } from './list-site-files.ts';
import { buildNginxConfig, getNginxConfigPath } from './nginx-config.ts';
import { buildCloudflareRedirects, buildNetlifyRedirects } from './redirects-file.ts';
import { HEADERS_FILE, REDIRECTS_FILE, type HostSettings } from './rules.ts';

export async function writeCdnFiles(
  siteDir: string,
  { redirects, hsts }: HostSettings,
): Promise<void> {
  const files = await listSiteFiles(siteDir);
  const largestFirst = files
    .map((file) => ({ file, size: statSync(path.join(siteDir, file)).size }))
    .sort((a, b) => b.size - a.size)
    .map(({ file }) => file);
  const [redirectsFile, headersFile] =
    process.env.NETLIFY === 'true'
      ? [buildNetlifyRedirects, buildNetlifyHeaders]
      : [buildCloudflareRedirects, buildCloudflareHeaders];
  await writeFile(path.join(siteDir, REDIRECTS_FILE), redirectsFile(files, redirects));
  await writeFile(path.join(siteDir, HEADERS_FILE), headersFile(largestFirst, hsts));
}

export const writeNginxConfig = (siteDir: string, { redirects, hsts }: HostSettings) =>
  writeFile(getNginxConfigPath(siteDir), buildNginxConfig(redirects, hsts));
