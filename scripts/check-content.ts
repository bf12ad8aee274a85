import { ContentError } from '../src/content/.server/check/faults';
import { buildWarnings } from '../src/content/.server/check/launch';
import { getReading } from '../src/content/.server/content';

try {
  process.stderr.write(buildWarnings(await getReading()));
  console.log('The content is in order.');
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
