import { createHash } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { createDiskInput } from '../../src/content/.server/read-content';
import { filterBySeverity, hasError } from '../../src/content/findings';
import { runPipeline } from '../../src/content/pipeline';
import { ContentError } from '../../src/content/report/content-error';
import { copyContent, markdownFile } from './content-fixture';
import { FIXTURE } from './sites';

const DIR = 'data';
const knownFiles = new Map();

/** As the editor does, it gives the pipeline the same object for an unchanged file, in any test. */
export function cachedInput(dir) {
  const input = createDiskInput(dir);
  for (const [path, file] of input.files) {
    if (file.isStrayLink || file.size > 1e6) continue;
    const bytes = file.read();
    const key = path + createHash('sha1').update(bytes).digest('hex');
    if (!knownFiles.has(key)) knownFiles.set(key, { size: file.size, read: () => bytes });
    input.files.set(path, knownFiles.get(key));
  }
  return { ...input, dir: DIR };
}

/** As `readContent`, but several times quicker for a folder like one that was read before. */
export async function readCached(dir, options = {}) {
  const site = await runPipeline(cachedInput(dir), options);
  if (hasError(site.findings)) throw new ContentError(site.findings);
  return site;
}

/** A copy of a content folder with these files added, for one test. */
export function contentWith(files = {}, from = FIXTURE) {
  const fixture = copyContent(from);
  onTestFinished(fixture.dispose);
  for (const [file, data] of Object.entries(files)) fixture.write(file, data);

  const run = (options = {}) => runPipeline(cachedInput(fixture.dir), options);
  const findings = async () => (await run()).findings;
  /** As `en/pages/a.md:3 The message`. */
  const lines = async (...severities) =>
    filterBySeverity(await findings(), ...severities)
      .map(({ file, line, message }) => `${file.slice(DIR.length + 1)}:${line ?? ''} ${message}`)
      .sort();
  const loadSite = (withDrafts = false, options = {}) =>
    readCached(fixture.dir, { withDrafts, ...options });
  return {
    ...fixture,
    run,
    loadSite,
    findings,
    content: async (withDrafts = false) => (await loadSite(withDrafts)).contents[0],
    faults: () => lines('error'),
    /** What a build prints without stopping. */
    warnings: () => lines('warning', 'blocker'),
    /** What only the launch check refuses. */
    blockers: () => lines('blocker', 'sample'),
  };
}

/** The fixture in English alone, without its insights and roles, and with these files added. */
export function smallSiteWith(files = {}) {
  const site = contentWith();
  for (const path of ['da', 'en/insights', 'en/roles']) site.remove(path);
  site.edit('site.yaml', (settings) => (settings.languages = ['en']));
  // It links to an insight.
  site.write('en/pages/example-report.md', markdownFile('Example report'));
  for (const [file, data] of Object.entries(files)) site.write(file, data);
  return site;
}
