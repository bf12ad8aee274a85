import type { ReactNode } from 'react';
import { ClosingCall } from '~/components/closing-call';
import { MarkdownPage } from '~/components/markdown/markdown-page';
import { findEntry, getContent } from '~/content/.server/content';
import { toMarkdownView } from '~/content/.server/views/markdown-page';
import { useShell } from '~/router/shell-context';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const page = findEntry(content.documents, request);
  return {
    view: toMarkdownView(content, page),
    closing: page.closing,
  };
}

export default function Page({ loaderData: { view, closing } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <MarkdownPage view={view} eyebrow={useShell().company.brand} />
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
