import { realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createDiskInput } from '../../src/content/.server/read-content.ts';
import { load } from '../../src/content/load/load.ts';
import { textAt } from '../../src/content/values.ts';
import { BUILD_RECORD, digestContent } from '../../src/editor/repository/digest.ts';
import { DATA, GITHUB_API, type Setup } from '../../src/editor/setup.ts';
import { bundleEditor } from './bundle.ts';
import { listStartingWords } from './starting-words.ts';
import { openLocalFolder } from './local-folder.ts';

const GITHUB_AVATARS = 'https://avatars.githubusercontent.com';

/** The token for the repository is kept in this page, so it talks to the Git host and nobody else. */
export function buildEditorPolicy(repository: Setup['repository']): string {
  const host = repository === 'local' ? '' : new URL(repository.url ?? GITHUB_API).origin;
  const avatars = repository !== 'local' && repository.host === 'github' ? GITHUB_AVATARS : '';
  return [
    "default-src 'self' blob: data:",
    // Safari needs WebAssembly to write a WebP.
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "style-src 'self' blob: 'unsafe-inline'",
    `img-src 'self' blob: data: ${host} ${avatars}`,
    `connect-src 'self' blob: data: ${host}`,
    "object-src 'none'",
    "form-action 'none'",
    "base-uri 'self'",
  ].join('; ');
}

/** As the editor computes it from the repository, where a symbolic link is no file. */
export function digestFolder(contentDir: string): Promise<string> {
  const root = realpathSync(contentDir);
  const files = openLocalFolder(root)
    .listTree()
    .filter(({ path: file, mode }) => {
      const onDisk = path.join(root, file.slice(DATA.length));
      return mode !== '120000' && realpathSync(onDisk) === onDisk;
    });
  return digestContent(files);
}

/** Writes `admin.html` and its scripts. It needs little of the content, which may have errors. */
export async function writeEditor(
  siteDir: string,
  contentDir: string,
  { repository, siteUrl }: Pick<Setup, 'repository' | 'siteUrl'>,
): Promise<void> {
  const input = createDiskInput(contentDir);
  const folder = load(input, {});
  const { settings, languages } = folder;
  const shown = languages.map(({ code }) => code);
  const folders = [...input.files.keys()].flatMap((file) => /^[a-z]{2}(?=\/)/.exec(file) ?? []);
  const { script, ...addresses } = await bundleEditor(siteDir);
  const setup: Setup = {
    ...addresses,
    repository,
    siteUrl,
    publicUrl: URL.parse(textAt(settings.data, ['url']) ?? '')?.href ?? siteUrl,
    brand: textAt(settings.data, ['brand']) ?? 'Editor',
    languages: { shown, all: [...new Set([...shown, ...folders])] },
    startingWords: listStartingWords(folder),
    needsLegacyStatements: !textAt(settings.data, ['format']),
  };
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${buildEditorPolicy(repository)}">
<meta name="robots" content="noindex, nofollow">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Editor</title>
<script type="application/json" id="setup">${JSON.stringify(setup).replaceAll('<', '\\u003c')}</script>
<script type="module" src="${script}"></script>
<body><noscript>The editor needs JavaScript.</noscript><div id="site-check"></div></body>
</html>
`;
  await writeFile(path.join(siteDir, 'admin.html'), html);
  const record = { content: await digestFolder(contentDir) };
  await writeFile(path.join(siteDir, BUILD_RECORD), JSON.stringify(record));
}
