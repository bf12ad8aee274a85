import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { findBrowser, findOnPath } from './find-browser';

function run(command: string) {
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function installBrowser() {
  const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get');
  // Ubuntu has apt too, but its package is a stub for a snap, which cannot run in a container.
  if (canUseApt && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) {
    console.log("No Chromium or Chrome was found. Installing Debian's headless Chromium.");
    run('apt-get update && apt-get install --yes --no-install-recommends chromium-headless-shell');
  } else {
    console.log("No Chromium or Chrome was found. Installing Playwright's own Chromium.");
    run(`npx playwright install chromium --no-shell${canUseApt ? ' --with-deps' : ''}`);
  }
}

try {
  if (!findBrowser('tests')) installBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  console.error('The browser tests need Chromium or Chrome, on the PATH or named by CHROME_PATH.');
  process.exitCode = 1;
}
