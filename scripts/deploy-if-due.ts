import { deployIfDue } from '../build/hosting/deploy-if-due';
import { getLoadedSite } from '../src/content/.server/content';

async function run(hookUrl?: string): Promise<string> {
  if (!hookUrl) return 'DEPLOY_HOOK_URL is not set, so nothing was done. See docs/owners/publishing.md.';
  const { contents } = await getLoadedSite();
  const siteUrl = contents[0].site.url;
  const reasons = await deployIfDue({ contents, siteUrl, hookUrl, now: Date.now() });
  return reasons.length > 0 ? [...reasons, 'The host is deploying.'].join('\n') : 'Nothing is due.';
}

try {
  console.log(await run(process.env.DEPLOY_HOOK_URL?.trim()));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
