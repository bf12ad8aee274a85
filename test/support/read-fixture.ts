import { relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { diskInput, readContent } from '../../src/content/.server/read-content';
import { filterBySeverity } from '../../src/content/findings';
import { runPipeline } from '../../src/content/pipeline';
import { copyContent, FORMAT_1 } from './content-fixture';

/** A copy of a content folder with these files added, for one test. */
export function contentWith(files = {}, from = FORMAT_1) {
  const fixture = copyContent(from);
  onTestFinished(fixture.dispose);
  for (const [file, data] of Object.entries(files)) fixture.write(file, data);

  const findings = async () => (await runPipeline(diskInput(fixture.dir))).findings;
  /** As `en/pages/a.md:3 The message`. */
  const lines = async (...severities) =>
    filterBySeverity(await findings(), ...severities)
      .map(
        ({ file, line, message }) =>
          `${relative(fixture.dir, file).replaceAll('\\', '/')}:${line ?? ''} ${message}`,
      )
      .sort();
  const loadSite = (withDrafts) => readContent(fixture.dir, { withDrafts });
  return {
    ...fixture,
    loadSite,
    findings,
    content: async (withDrafts) => (await loadSite(withDrafts)).contents[0],
    faults: () => lines('error'),
    /** What a build prints without stopping. */
    warnings: () => lines('warning', 'blocker'),
    /** What only the launch check refuses. */
    blockers: () => lines('blocker', 'sample'),
  };
}
