import { deployIfDue } from '../build/hosting/deploy-if-due.ts';
import { getLoadedSite } from '../src/content/.server/content.ts';

export async function deployDue(): Promise<void> {
  const hookUrl = process.env.DEPLOY_HOOK_URL?.trim();
  if (!hookUrl)
    return console.log(
      'DEPLOY_HOOK_URL is not set, so nothing was done. See docs/owners/publishing.md.',
    );

  const { contents } = await getLoadedSite();
  const siteUrl = contents[0].site.url;
  const reasons = await deployIfDue({ contents, siteUrl, hookUrl, now: Date.now() });
  console.log(
    [...reasons, reasons.length > 0 ? 'The host is deploying.' : 'Nothing is due.'].join('\n'),
  );
}
