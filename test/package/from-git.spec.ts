import { cpSync, existsSync, readFileSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { inScratch, listBesideContent, readSiteFolder, SITE_FILES, terminalIn } from './owner';

// One site is started, and then updated.
test.describe.configure({ mode: 'serial' });

let project, site, inSite;

async function commit(dir) {
  await terminalIn(dir)`git add --all`;
  await terminalIn(dir)`git -c user.name=Test -c user.email=test@firm.test commit --message Change`;
}

function edit(file, change) {
  writeFileSync(join(project, file), change(readFileSync(join(project, file), 'utf8')));
}

async function release(version, step) {
  // Without scripts, npm skips installing the test tools. The first test has taken that slow path.
  edit('package.json', (text) => JSON.stringify({ ...JSON.parse(text), version, scripts: {} }));
  edit('CHANGELOG.md', (text) => text.replace(/^## /m, `## ${version}\n\n${step}\n\n## `));
  await commit(project);
}

const installedVersion = async () =>
  (await inSite`npx --no -- security-company-site --version`).stdout;

test.beforeAll(async () => {
  [project, site] = [inScratch('project'), inScratch('from-git')];
  inSite = terminalIn(site);
  // The checkout as it is now, with what has not been committed.
  const { stdout } = await terminalIn('.')`git ls-files -z --cached --others --exclude-standard`;
  for (const file of stdout.split('\0').filter(existsSync)) cpSync(file, join(project, file));
  // The starter takes only the sample, and a firm's own copy must pass too.
  edit('src/data/site.yaml', (text) => (/^sample:/m.test(text) ? text : `sample: true\n${text}`));
  await terminalIn(project)`git init`;
  await commit(project);
});

test('"Start from a blank firm" turns an imported copy into the folder that init writes', async () => {
  await terminalIn('.')`git clone ${project} ${site}`;
  symlinkSync(resolve('node_modules'), join(site, 'node_modules'), 'junction');
  const address = `git+${pathToFileURL(project)}`;
  const onGitHub = inSite({ env: { GITHUB_REPOSITORY: 'firm/website' } });

  await expect(onGitHub`npm run starter -- da --from ${`${address}-typo`}`).rejects.toThrow(
    '-typo',
  );
  expect((await inSite`git status --porcelain`).stdout).toBe('');

  await onGitHub`npm run starter -- ${'da en'} --from ${address}`;
  unlinkSync(join(site, 'node_modules'));
  expect((await inSite`git status --porcelain .github`).stdout).toBe('');
  const files = await readSiteFolder(site);
  expect(listBesideContent(files)).toEqual(
    [...SITE_FILES, '.github/workflows/starter.yml', '.github/workflows/test.yml'].sort(),
  );
  expect(files['src/data/site.yaml']).toContain('repository: firm/website');

  const { scripts, dependencies } = JSON.parse(files['package.json']);
  expect(dependencies).toEqual({ 'security-company-site': address });
  const workflows = Object.entries(files).filter(([file]) => file.endsWith('.yml'));
  const called = workflows.flatMap(
    ([, text]) => text.match(/(?<=npm run (--silent )?)\w[\w:]*(?![\w:]| --if-present)/g) ?? [],
  );
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(['test', 'update', ...called]));

  await inSite`npm ci --no-audit --no-fund`;
  await commit(site);
});

test('an update is announced, and taken with its steps', async () => {
  expect((await inSite`npm run --silent update -- --check`).stdout).toBe('');
  await release('90.0.0', 'Water the plants.');
  expect((await inSite`npm run --silent update -- --check`).stdout).toContain(
    '90.0.0 is available',
  );
  expect((await inSite`git status --porcelain`).stdout).toBe('');

  const { stdout } = await inSite`npm run update`;
  expect(stdout.match(/^## .*\n\n.*/gm)).toEqual(['## 90.0.0\n\nWater the plants.']);
  expect(await installedVersion()).toBe('90.0.0');
  expect((await inSite`git status --porcelain`).stdout).toBe(' M package-lock.json');
  await commit(site);
});

test('an update that the content does not build with is refused, and changes nothing', async () => {
  edit('react-router.config.ts', (text) => `${text}\nthrow new Error('This version is broken.');`);
  await release('91.0.0', 'Feed the cat.');
  const before = await readSiteFolder(site);

  const { exitCode, stdout, stderr } = await inSite({ reject: false })`npm run update`;
  expect(stderr).toMatch(/This version is broken[^]*Nothing was changed/);
  expect(stdout).toContain('Feed the cat.');
  expect(exitCode).toBe(1);
  expect(await readSiteFolder(site)).toEqual(before);
  expect(await installedVersion()).toBe('90.0.0');
});

test('a site can move to a packed file in its own folder', async () => {
  cpSync(process.env.PACKED_FILE, join(site, 'vendor/site.tgz'));
  await inSite`npm run update -- vendor/site.tgz`;
  expect(await installedVersion()).toBe(JSON.parse(readFileSync('package.json')).version);
  const files = await readSiteFolder(site);
  for (const file of ['package.json', 'package-lock.json'])
    expect(files[file].match(/"(git\+)?file:.*"/g)).toEqual(
      Array(file === 'package.json' ? 1 : 2).fill('"file:vendor/site.tgz"'),
    );
  expect((await inSite`npm run update`).stderr).toContain('has the newest version');
});
