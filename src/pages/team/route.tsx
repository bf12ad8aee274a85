import type { ReactNode } from 'react';
import { ClosingCall } from '~/components/closing-call';
import { Hero } from '~/components/hero';
import { getContent, pageFile } from '~/content/.server/content';
import type { Route } from './+types/route';
import { Members } from './members';

export { shouldRevalidate } from '~/loading/load-once';

export async function loader({ request }: Route.LoaderArgs) {
  return pageFile(await getContent(request), 'team');
}

export default function Team({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, profileLabel, leadership, managers, experts, additional, closing } = loaderData;
  return (
    <>
      <Hero {...hero} />
      <Members group={leadership} size="large" profileLabel={profileLabel} />
      <Members group={managers} size="medium" profileLabel={profileLabel} />
      <Members group={experts} size="small" profileLabel={profileLabel} additional={additional} />
      <ClosingCall {...closing} />
    </>
  );
}
