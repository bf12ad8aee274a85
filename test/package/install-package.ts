import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

/** Packs the project, and installs the file in an empty folder outside the checkout. */
export default async function installPackage() {
  const scratch = mkdtempSync(join(tmpdir(), 'package-'));
  const { stdout: file } = await execa`npm pack --silent --pack-destination ${scratch}`;
  const site = join(scratch, 'from-file');
  mkdirSync(site);
  await execa({ cwd: site })`npm install --no-audit --no-fund ${join(scratch, file)}`;
  Object.assign(process.env, { SCRATCH_DIR: scratch, PACKED_FILE: join(scratch, file) });
  return () => rmSync(scratch, { recursive: true, force: true });
}
