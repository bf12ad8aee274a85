import type { ReactNode } from 'react';
import { ClosingCall } from '~/components/closing-call';
import { RelatedServices } from '~/components/service/related-services';
import { ServiceBody } from '~/components/service/service-body';
import { ServiceHero } from '~/components/service/service-hero';
import { findEntry, getContent } from '~/content/.server/content';
import { buildServiceDetail } from '~/content/.server/views/service-detail';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  return buildServiceDetail(content, findEntry(content.services, request).id);
}

export default function Service({ loaderData: detail }: Route.ComponentProps): ReactNode {
  const { closing } = detail.labels;
  return (
    <>
      <ServiceHero detail={detail} />
      <ServiceBody detail={detail} withBenefits />
      <RelatedServices detail={detail} />
      {closing && (
        <ClosingCall
          title={closing.title}
          lead={closing.description}
          actions={[{ label: closing.action, href: `/contact?service=${detail.service.id}` }]}
        />
      )}
    </>
  );
}
