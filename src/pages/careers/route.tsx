import type { ReactNode } from 'react';
import { Actions } from '~/components/button';
import { FormCard } from '~/components/form-card';
import { Hero } from '~/components/hero';
import { PointGrid } from '~/components/point-grid';
import { Section } from '~/components/section';
import { getContent, pageFile } from '~/content/.server/content';
import { roleSummaries } from '~/content/.server/views/roles';
import { CareersForm } from '~/forms/careers/careers-form';
import text from '~/theme/text.module.css';
import type { Route } from './+types/route';
import classes from './careers.module.css';
import { Culture } from './culture';
import { OpenRoles } from './open-roles';

export { shouldRevalidate } from '~/loading/load-once';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const { forms, site } = content;
  return {
    ...pageFile(content, 'careers'),
    shared: forms,
    roles: roleSummaries(content, Date.now()),
    rolesHeading: content.pages.role.list,
    to: site.emails.careers,
  };
}

export default function Careers({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, reasons, culture, nextSteps, form, shared, to } = loaderData;
  return (
    <>
      <Hero {...hero}>
        <Actions actions={[{ label: hero.action, href: '#application-form' }]} />
      </Hero>
      <Section surface="paper" heading={reasons}>
        <PointGrid points={reasons.items} columns={3} />
      </Section>
      <Culture {...culture} />
      <OpenRoles heading={loaderData.rolesHeading} roles={loaderData.roles} />
      <Section surface="night">
        <div className={classes.apply}>
          <div className={classes.steps}>
            <p className={text.label}>{nextSteps.eyebrow}</p>
            <h2>{nextSteps.title}</h2>
            <PointGrid points={nextSteps.items} columns={1} ordered />
          </div>
          <FormCard id="application-form" title={form.title} lead={form.lead}>
            <CareersForm to={to} copy={form} shared={shared} />
          </FormCard>
        </div>
      </Section>
    </>
  );
}
