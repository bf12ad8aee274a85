import type { ReactNode } from 'react';
import { BackLink } from '~/components/back-link';
import { ClosingCall } from '~/components/closing-call';
import { MarkdownPage } from '~/components/markdown/markdown-page';
import { ServiceCards } from '~/components/service/related-services';
import { findEntry, getContent } from '~/content/.server/content';
import { serviceById, toSummary } from '~/content/.server/views/catalogue';
import { insightSummary } from '~/content/.server/views/insights';
import { markdownView } from '~/content/.server/views/markdown-page';
import { articleData } from '~/content/.server/views/structured-data';
import { fill } from '~/i18n/fill';
import type { MarkdownNode } from '~/schemas/content/markdown';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const insight = findEntry(content.insights, request);
  const { author, image, imageAlt = '' } = insight;
  const { label, day } = insightSummary(content, insight);
  const { back, by, services, closing } = content.pages.insights;
  // It opens the text, where a chart has room to be read.
  const picture: MarkdownNode[] = image ? [['p', {}, ['img', { ...image, alt: imageAlt }]]] : [];
  return {
    view: markdownView(content, {
      ...insight,
      image: undefined,
      body: [...picture, ...insight.body],
    }),
    structuredData: [articleData(content, insight)],
    facts: author ? [day, fill(by, { author })] : [day],
    cards: [...new Set(insight.services)].map((id) => toSummary(serviceById(content, id))),
    words: { label, back, services, closing },
  };
}

export default function Insight({ loaderData }: Route.ComponentProps): ReactNode {
  const { view, facts, cards, words } = loaderData;
  const { title, description, action } = words.closing;
  return (
    <>
      <MarkdownPage
        view={view}
        facts={facts}
        eyebrow={words.label}
        back={<BackLink href="/insights">{words.back}</BackLink>}
      />
      {cards.length > 0 ? (
        <ServiceCards title={words.services} services={cards} />
      ) : (
        <ClosingCall
          title={title}
          lead={description}
          actions={[{ label: action, href: '/contact' }]}
        />
      )}
    </>
  );
}
