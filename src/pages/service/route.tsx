import type { ReactNode } from 'react';
import { ClosingCall } from '~/components/closing-call';
import { RelatedServices } from '~/components/service/related-services';
import { ServiceBody } from '~/components/service/service-body';
import { ServiceHero } from '~/components/service/service-hero';
import { getContent } from '~/content/.server/content';
import { serviceDetail } from '~/content/.server/views/service-detail';
import type { Route } from './+types/route';

export { pageMeta as meta } from '~/shell/page-meta';

export async function loader({ request }: Route.LoaderArgs) {
  // Each service has a route of its own, so the id is no parameter.
  const [, id = ''] = /^\/services\/([^/.]+)/.exec(new URL(request.url).pathname) ?? [];
  return serviceDetail(await getContent(), id);
}

export default function Service({ loaderData: detail }: Route.ComponentProps): ReactNode {
  const { title, description, action } = detail.labels.closing;
  return (
    <>
      <ServiceHero detail={detail} />
      <ServiceBody detail={detail} withBenefits />
      <RelatedServices detail={detail} />
      <ClosingCall
        title={title}
        lead={description}
        actions={[{ label: action, href: `/contact?service=${detail.service.id}` }]}
      />
    </>
  );
}
