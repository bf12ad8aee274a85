import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { BackLink } from '~/components/back-link';
import { ClosingCall } from '~/components/closing-call';
import { MarkdownPage } from '~/components/markdown/markdown-page';
import { ServiceCards } from '~/components/service/related-services';
import { findEntry, getContent } from '~/content/.server/content';
import { getService, toSummary } from '~/content/.server/views/catalogue';
import { toInsightSummary } from '~/content/.server/views/insights';
import { toMarkdownView } from '~/content/.server/views/markdown-page';
import { buildArticleData } from '~/content/.server/views/structured-data';
import { fill } from '~/i18n/fill';
import { useHydrated } from '~/router/use-hydrated';
import type { MarkdownNode } from '~/schemas/content/plain-text';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const insight = findEntry(content.insights, request);
  const { author, image, imageAlt = '' } = insight;
  const { label, day } = toInsightSummary(content, insight);
  const { back, by, services, closing } = content.pages.insights;
  // Put the image at the start of the text, where a chart is wide enough to read, and not in the
  // hero.
  const picture: MarkdownNode[] = image ? [['p', {}, ['img', { ...image, alt: imageAlt }]]] : [];
  return {
    view: toMarkdownView(content, {
      ...insight,
      image: undefined,
      body: [...picture, ...insight.body],
    }),
    structuredData: [buildArticleData(content, insight)],
    facts: author ? [day, fill(by, { author })] : [day],
    cards: [...new Set(insight.services)].map((id) => toSummary(getService(content, id))),
    labels: { label, back, services, closing },
  };
}

/** The page and filter of the list that the visitor came from. */
function useListHref(): string {
  // Read once, since following an anchor on the page gives a location without the state.
  const [listHref] = useState<string | undefined>(useLocation().state?.listHref);
  return (useHydrated() && listHref) || '/insights';
}

export default function Insight({ loaderData }: Route.ComponentProps): ReactNode {
  const { view, facts, cards, labels } = loaderData;
  const { title, description, action } = labels.closing;
  const listHref = useListHref();
  return (
    <>
      <MarkdownPage
        view={view}
        facts={facts}
        eyebrow={labels.label}
        back={<BackLink href={listHref}>{labels.back}</BackLink>}
      />
      {cards.length > 0 ? (
        <ServiceCards title={labels.services} services={cards} />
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
