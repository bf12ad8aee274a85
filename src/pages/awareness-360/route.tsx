import type { ReactNode } from 'react';
import { ClosingCall } from '~/components/closing-call';
import { PointGrid } from '~/components/point-grid';
import { Section } from '~/components/section';
import { RelatedServices } from '~/components/service/related-services';
import { ServiceBody } from '~/components/service/service-body';
import { ServiceHero } from '~/components/service/service-hero';
import { getContent, requirePage } from '~/content/.server/content';
import { buildServiceDetail } from '~/content/.server/views/service-detail';
import type { Route } from './+types/route';
import { Components } from './components';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  return {
    ...buildServiceDetail(content, 'awareness-360'),
    page: requirePage(content, 'awareness-360'),
  };
}

export default function Awareness({ loaderData: detail }: Route.ComponentProps): ReactNode {
  const { actions, components, reasons, closing } = detail.page;
  return (
    <>
      <ServiceHero detail={detail} actions={actions} />
      {components && <Components {...components} />}
      {reasons && (
        <Section surface="base" heading={reasons} data-line="awareness">
          <PointGrid points={reasons.items} columns={3} />
        </Section>
      )}
      <ServiceBody detail={detail} />
      <RelatedServices detail={detail} />
      {closing && <ClosingCall {...closing} />}
    </>
  );
}
