import { getContent } from '../src/content/.server/content';
import { ContentError } from '../src/content/.server/check/faults';

try {
  await getContent();
  console.log('The content is in order.');
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
