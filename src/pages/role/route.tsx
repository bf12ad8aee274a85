import type { ReactNode } from 'react';
import { BackLink } from '~/components/back-link';
import { Actions } from '~/components/button';
import { ClosingCall } from '~/components/closing-call';
import { MarkdownPage } from '~/components/markdown/markdown-page';
import { findEntry, getContent } from '~/content/.server/content';
import { markdownView } from '~/content/.server/views/markdown-page';
import { jobPostings, roleSummary } from '~/content/.server/views/roles';
import { useIsOpen } from '~/components/use-is-open';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const role = findEntry(content.roles, request);
  return {
    view: markdownView(content, role),
    role: roleSummary(content, role, Date.now()),
    structuredData: jobPostings(content, role, Date.now()),
    words: content.pages.role,
  };
}

export default function Role({
  loaderData: { view, role, words },
}: Route.ComponentProps): ReactNode {
  const isOpen = useIsOpen()(role);
  const { title, description } = isOpen ? words.closing : words.closed;
  const actions = isOpen
    ? [{ label: words.apply, href: `/careers?role=${role.id}#application-form` }]
    : [{ label: words.closed.action, href: '/careers' }];
  return (
    <>
      <MarkdownPage
        view={view}
        facts={role.facts}
        eyebrow={isOpen ? words.eyebrow : title}
        back={<BackLink href="/careers">{words.back}</BackLink>}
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
