import { getLoadedSite } from '../src/content/.server/content.ts';
import { filterBySeverity } from '../src/content/findings.ts';
import { formatBuildWarnings, formatWarnings } from '../src/content/report/format.ts';
import { formatToDoList } from '../src/content/report/to-do-list.ts';

/** The content check, or with `launch` the launch check. It throws what either refuses. */
export async function check({ launch }: { launch?: boolean }): Promise<void> {
  const { findings, contents } = await getLoadedSite();
  process.stderr.write(launch ? formatWarnings(findings) : formatBuildWarnings(findings));
  if (!launch) return console.log('The content is in order.');

  const blockers = filterBySeverity(findings, 'blocker', 'sample');
  if (blockers.length > 0)
    throw new Error(`The site is not ready to publish. To do:\n\n${formatToDoList(blockers)}`);
  console.log('The site is ready to publish.');
  if (contents[0].site.launched === false)
    console.log('To launch it, write "launched: true" in site.yaml.');
}
