import { ContentError } from '../src/content/.server/check/faults';
import { launchBlockers, plainWarnings } from '../src/content/.server/check/launch';
import { toDoList } from '../src/content/.server/check/to-do-list';
import { getReading } from '../src/content/.server/content';

try {
  const reading = await getReading();
  process.stderr.write(plainWarnings(reading));
  const blockers = launchBlockers(reading);
  if (blockers.length > 0) {
    console.error(`The site is not ready to publish. To do:\n\n${toDoList(blockers)}`);
    process.exitCode = 1;
  } else {
    console.log('The site is ready to publish.');
  }
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
