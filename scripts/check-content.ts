import { getContent } from '../src/content/content.server';
import { ContentError } from '../src/content/faults.server';

try {
  await getContent();
  console.log('The content is in order.');
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
