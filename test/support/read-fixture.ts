import { relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { readContent } from '../../src/content/.server/read/read-content';
import { copyContent, FORMAT_1 } from './content-fixture';

/** A copy of the released content with these files added, for one test. */
export function contentWith(files = {}) {
  const fixture = copyContent(FORMAT_1);
  onTestFinished(fixture.dispose);
  for (const [file, data] of Object.entries(files)) fixture.write(file, data);

  /** As `en/pages/a.md:3 The message`. */
  const lines = (faults) =>
    faults
      .map(
        ({ file, line, message }) =>
          `${relative(fixture.dir, file).replaceAll('\\', '/')}:${line ?? ''} ${message}`,
      )
      .sort();
  const reading = (withDrafts) => readContent(fixture.dir, withDrafts);
  return {
    ...fixture,
    reading,
    content: async (withDrafts) => (await reading(withDrafts)).contents[0],
    warnings: async () => lines((await reading()).warnings),
    faults: () =>
      reading().then(
        () => [],
        (error) => lines(error.faults),
      ),
  };
}
