import { getLoadedSite } from '../src/content/.server/content.ts';
import { buildWarnings, filterBySeverity, plainWarnings } from '../src/content/findings.ts';
import { toDoList } from '../src/content/to-do-list.ts';

/** The content check, or with `launch` the launch check. It throws what either refuses. */
export async function check({ launch }: { launch?: boolean }): Promise<void> {
  const { findings } = await getLoadedSite();
  process.stderr.write(launch ? plainWarnings(findings) : buildWarnings(findings));
  if (!launch) return console.log('The content is in order.');

  const blockers = filterBySeverity(findings, 'blocker', 'sample');
  if (blockers.length > 0)
    throw new Error(`The site is not ready to publish. To do:\n\n${toDoList(blockers)}`);
  console.log('The site is ready to publish.');
}
