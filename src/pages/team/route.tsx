import type { ReactNode } from 'react';
import { Certifications } from '~/components/certifications';
import { ClosingCall } from '~/components/closing-call';
import { Hero } from '~/components/hero';
import { getContent, requirePage } from '~/content/.server/content';
import type { Route } from './+types/route';
import { Members } from './members';

export async function loader({ request }: Route.LoaderArgs) {
  return requirePage(await getContent(request), 'team');
}

export default function Team({ loaderData }: Route.ComponentProps): ReactNode {
  const { meta, hero, profileLabel, members, groups, additional, certifications, closing } =
    loaderData;
  // People without a group come first, under the page's own name.
  const all = [{ title: meta.title, members }, ...groups];
  const shown = all.filter(
    (group) => group.members.length > 0 || (additional && group === all.at(-1)),
  );
  return (
    <>
      <Hero {...hero} />
      {shown.map((group, index) => (
        <Members
          key={index}
          group={group}
          profileLabel={profileLabel}
          additional={group === shown.at(-1) ? additional : undefined}
        />
      ))}
      {certifications && <Certifications {...certifications} />}
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
