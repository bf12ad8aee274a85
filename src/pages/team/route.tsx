import type { ReactNode } from 'react';
import { ClosingCall } from '~/components/closing-call';
import { Hero } from '~/components/hero';
import { getContent, requirePage } from '~/content/.server/content';
import type { Route } from './+types/route';
import { Members } from './members';

export async function loader({ request }: Route.LoaderArgs) {
  return requirePage(await getContent(request), 'team');
}

export default function Team({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, profileLabel, members, groups, additional, closing } = loaderData;
  const shown = [{ members }, ...groups].filter(
    (group, index) => group.members.length > 0 || (index === groups.length && additional),
  );
  return (
    <>
      <Hero {...hero} />
      {shown.map((group, index) => (
        <Members
          key={index}
          {...group}
          profileLabel={profileLabel}
          additional={index === shown.length - 1 ? additional : undefined}
        />
      ))}
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
