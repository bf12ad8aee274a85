import type { ReactNode } from 'react';
import { ArrowLinks } from '~/components/arrow-link';
import { Certifications } from '~/components/certifications';
import { Hero } from '~/components/hero';
import { Section } from '~/components/section';
import { groupByCategory, listUncategorised } from '~/content/.server/views/catalogue';
import { listMeasures } from '~/content/.server/views/measures';
import { getContent, requirePage } from '~/content/.server/content';
import { QuoteForm } from '~/forms/quote/quote-form';
import type { Route } from './+types/route';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const { pages, forms, questions, site } = content;
  const groups = [
    ...groupByCategory(content),
    {
      name: pages.services.index?.uncategorised ?? content.ui.navigation.services,
      services: listUncategorised(content),
    },
  ]
    .filter(({ services }) => services.length > 0)
    .map(({ name, services }) => ({
      name,
      services: services.map(({ id, title, questions: asked }) => ({
        id,
        title,
        questions: asked,
      })),
    }));
  return {
    ...requirePage(content, 'quote'),
    sharedLabels: forms,
    to: site.emails.primary,
    catalogue: { groups, questions, measures: listMeasures(content) },
  };
}

export default function Quote({ loaderData }: Route.ComponentProps): ReactNode {
  const { hero, links, form, sharedLabels, to, catalogue } = loaderData;
  return (
    <>
      <Hero {...hero}>{links.length > 0 && <ArrowLinks links={links} />}</Hero>
      <Section surface="paper">
        <QuoteForm to={to} labels={form} sharedLabels={sharedLabels} catalogue={catalogue} />
      </Section>
      {loaderData.certifications && <Certifications {...loaderData.certifications} />}
    </>
  );
}
