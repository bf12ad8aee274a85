import { deployIfDue } from '../build/hosting/deploy-if-due.ts';
import { contentDir, getLoadedSite } from '../src/content/.server/content.ts';
import { createDiskInput } from '../src/content/.server/read-content.ts';
import { runPipeline } from '../src/content/pipeline.ts';

export async function deployDue(): Promise<void> {
  const hookUrl = process.env.DEPLOY_HOOK_URL?.trim();
  if (!hookUrl)
    return console.log(
      'DEPLOY_HOOK_URL is not set, so nothing was done. See docs/owners/publishing.md.',
    );

  const { contents } = await getLoadedSite();
  const siteUrl = contents[0].site.url;
  const input = createDiskInput(contentDir());
  const readContents = async (now: number) =>
    (await runPipeline(input, { now, rules: [] })).contents;
  const reasons = await deployIfDue({ contents, readContents, siteUrl, hookUrl, now: Date.now() });
  console.log(
    [...reasons, reasons.length > 0 ? 'The host is deploying.' : 'Nothing is due.'].join('\n'),
  );
}
