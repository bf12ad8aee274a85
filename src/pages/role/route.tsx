import type { ReactNode } from 'react';
import { BackLink } from '~/components/back-link';
import { Actions } from '~/components/button';
import { ClosingCall } from '~/components/closing-call';
import { MarkdownPage } from '~/components/markdown/markdown-page';
import { findEntry, getContent } from '~/content/.server/content';
import { toMarkdownView } from '~/content/.server/views/markdown-page';
import { buildJobPostings, toRoleSummary } from '~/content/.server/views/roles';
import { useIsOpen } from '~/components/use-is-open';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const role = findEntry(content.roles, request);
  return {
    view: toMarkdownView(content, role),
    role: toRoleSummary(content, role, Date.now()),
    structuredData: buildJobPostings(content, role, Date.now()),
    labels: content.pages.role,
  };
}

export default function Role({
  loaderData: { view, role, labels },
}: Route.ComponentProps): ReactNode {
  const isOpen = useIsOpen()(role);
  const { title, description } = isOpen ? labels.closing : labels.closed;
  const actions = isOpen
    ? [{ label: labels.apply, href: `/careers?role=${role.id}#application-form` }]
    : [{ label: labels.closed.action, href: '/careers' }];
  return (
    <>
      <MarkdownPage
        view={view}
        facts={role.facts}
        eyebrow={isOpen ? labels.eyebrow : title}
        back={<BackLink href="/careers">{labels.back}</BackLink>}
      >
        {isOpen ? (
          <Actions actions={actions} />
        ) : (
          <p>
            <strong>{`${title}. ${description}`}</strong>
          </p>
        )}
      </MarkdownPage>
      <ClosingCall title={title} lead={description} actions={actions} />
    </>
  );
}
