import { getLoadedSite } from '../src/content/.server/content';
import { ContentError, filterBySeverity, plainWarnings } from '../src/content/findings';
import { toDoList } from '../src/content/to-do-list';

try {
  const { findings } = await getLoadedSite();
  process.stderr.write(plainWarnings(findings));
  const blockers = filterBySeverity(findings, 'blocker', 'sample');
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
