import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { isTrue } from '../../src/schemas/content/fields.ts';
import { writeContent } from './write-content.ts';

interface StarterOptions {
  contentDir: string;
  /** The first is at the root of the site. */
  languages?: string[];
  /** On GitHub, as owner/name. The editor is published for it, unless it is set up already. */
  repository?: string;
}

/** Writes the content that is to replace the sample to `target`. It refuses a firm's own content. */
export function writeReplacement(
  target: string,
  { contentDir, languages, repository }: StarterOptions,
): void {
  const file = readdirSync(contentDir).find((name) => /^site\.ya?ml$/.test(name));
  const settings = parseDocument(file ? readFileSync(join(contentDir, file), 'utf8') : '');
  if (!isTrue(String(settings.get('sample'))))
    throw new Error(
      `${contentDir} is no longer the sample, since its site.yaml has no "sample: true". Nothing was changed.`,
    );
  // Without this setting, an owner who works in the browser has no way in.
  const editor = settings.get('editor') ?? (repository && { host: 'github', repository });
  writeContent(target, { languages, editor });
}

/** Replaces the sample with a new firm. Returns a temporary folder that holds the earlier content. */
export function applyStarter(options: StarterOptions): string {
  // Write to a staging folder: the new content is derived from the sample that it replaces.
  const staging = `${resolve(options.contentDir)}.${process.pid}`;
  try {
    writeReplacement(staging, options);
    // An owner may have edited the sample, and not have committed that.
    const backup = mkdtempSync(join(tmpdir(), 'sample-content-'));
    cpSync(options.contentDir, backup, { recursive: true });
    rmSync(options.contentDir, { recursive: true });
    renameSync(staging, options.contentDir);
    return backup;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
