import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decrypt, generateKey, readMessage } from 'openpgp';
import { findOnPath } from '../setup/find-browser';

const DAY_SECONDS = 24 * 60 * 60;
const AGE_DAYS = 100;

/** A new pair of keys, dated in the past so that `daysLeft` can be negative. */
export const makeKey = ({ daysLeft = undefined, ...options } = {}) =>
  generateKey({
    userIDs: [{ email: 'post@holm.test' }],
    format: 'object',
    date: new Date(Date.now() - AGE_DAYS * DAY_SECONDS * 1000),
    keyExpirationTime: daysLeft === undefined ? 0 : (AGE_DAYS + daysLeft) * DAY_SECONDS,
    ...options,
  });

/** With GnuPG where it is installed, and otherwise with the library that encrypted it. */
export async function decryptWith(privateKey, armour) {
  const gpg = findOnPath('gpg');
  if (!gpg) {
    const message = await readMessage({ armoredMessage: armour });
    return (await decrypt({ message, decryptionKeys: privateKey })).data;
  }
  const home = mkdtempSync(join(tmpdir(), 'gpg-'));
  function run(command, input) {
    const args = ['--homedir', home, '--batch', command];
    const { status, stdout, stderr } = spawnSync(gpg, args, { input, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    return stdout;
  }
  try {
    run('--import', privateKey.armor());
    return run('--decrypt', armour).replaceAll('\r\n', '\n');
  } finally {
    spawnSync('gpgconf', ['--homedir', home, '--kill', 'gpg-agent']);
    rmSync(home, { recursive: true, force: true });
  }
}
