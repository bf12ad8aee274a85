import { getLoadedSite } from '../src/content/.server/content';
import { buildWarnings, ContentError } from '../src/content/findings';

try {
  process.stderr.write(buildWarnings((await getLoadedSite()).findings));
  console.log('The content is in order.');
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
