import type { ReactNode } from 'react';
import { Actions } from '~/components/button';
import { Certifications } from '~/components/certifications';
import { FormCard } from '~/components/form-card';
import { Hero } from '~/components/hero';
import { PointGrid } from '~/components/point-grid';
import { Section } from '~/components/section';
import { getContent, requirePage } from '~/content/.server/content';
import { listRoles } from '~/content/.server/views/roles';
import { CareersForm } from '~/forms/careers/careers-form';
import text from '~/theme/text.module.css';
import type { Route } from './+types/route';
import classes from './careers.module.css';
import { Culture } from './culture';
import { OpenRoles } from './open-roles';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const { forms, site } = content;
  return {
    ...requirePage(content, 'careers'),
    sharedLabels: forms,
    roles: listRoles(content, Date.now()),
    rolesHeading: content.pages.role.list,
    to: site.emails.careers ?? site.emails.primary,
  };
}

export default function Careers({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, reasons, culture, nextSteps, form, sharedLabels, to } = loaderData;
  const fields = form && (
    <CareersForm to={to} labels={form} sharedLabels={sharedLabels} roles={loaderData.roles} />
  );
  return (
    <>
      <Hero {...hero}>
        {form && hero.action && (
          <Actions actions={[{ label: hero.action, href: '#application-form' }]} />
        )}
      </Hero>
      {reasons && (
        <Section surface="paper" heading={reasons}>
          <PointGrid points={reasons.items} columns={3} />
        </Section>
      )}
      {culture && <Culture {...culture} />}
      {loaderData.certifications && <Certifications {...loaderData.certifications} />}
      <OpenRoles heading={loaderData.rolesHeading} roles={loaderData.roles} />
      {nextSteps ? (
        <Section surface="base">
          <div className={classes.apply}>
            <div className={classes.steps}>
              <p className={text.label}>{nextSteps.eyebrow}</p>
              <h2>{nextSteps.title}</h2>
              <PointGrid points={nextSteps.items} columns={form ? 1 : 3} ordered />
            </div>
            {form && (
              <FormCard id="application-form" title={form.title} lead={form.lead}>
                {fields}
              </FormCard>
            )}
          </div>
        </Section>
      ) : (
        form && (
          <Section id="application-form" surface="paper" heading={form} split>
            {fields}
          </Section>
        )
      )}
    </>
  );
}
