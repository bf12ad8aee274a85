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
  const { hero, profileLabel, leadership, managers, experts, additional, closing } = loaderData;
  const groups = (
    [
      [leadership, 'large'],
      [managers, 'medium'],
      [experts, 'small'],
    ] as const
  ).flatMap(([group, size]) =>
    group && (group.members.length > 0 || (group === experts && additional)) ? { group, size } : [],
  );
  return (
    <>
      <Hero {...hero} />
      {groups.map((props, index) => (
        <Members
          key={props.size}
          {...props}
          profileLabel={profileLabel}
          additional={index === groups.length - 1 ? additional : undefined}
        />
      ))}
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
