import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { ButtonLink } from '~/components/button';
import { getContent } from '~/content/.server/content';
import { getHotline } from '~/content/resolve/hotline';
import { IncidentTools } from '~/forms/incident/incident-tools';
import { PLACES_NOTICE, SiteNotice } from '~/layout/site-notice';
import type { Route } from './+types/route';
import { FirstSteps } from './first-steps';
import { HotlineHero } from './hotline';
import { ResponseTimes } from './response-times';

export const handle = PLACES_NOTICE;

export async function loader({ request }: Route.LoaderArgs) {
  const { pages, forms, site } = await getContent(request);
  return {
    ...pages.emergency,
    sharedLabels: forms,
    to: getHotline(site).email,
  };
}

export default function Emergency({ loaderData: page }: Route.ComponentProps): ReactNode {
  return (
    <>
      <HotlineHero labels={page.hero} subject={page.subject} />
      <SiteNotice />
      <FirstSteps title={page.whatToDo} actions={page.actions} information={page.information} />
      <ResponseTimes times={page.responseTimes} keep={page.keep} />
      <IncidentTools to={page.to} labels={page} sharedLabels={page.sharedLabels} />
      {page.home && (
        <Container py="xl" data-screen-only>
          <ButtonLink href="/" variant="outline">
            {page.home}
          </ButtonLink>
        </Container>
      )}
    </>
  );
}
