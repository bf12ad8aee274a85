import type { ReactNode } from 'react';
import { Certifications } from '~/components/certifications';
import { ClosingCall } from '~/components/closing-call';
import { Hero } from '~/components/hero';
import { Section } from '~/components/section';
import { getContent, requirePage } from '~/content/.server/content';
import text from '~/theme/text.module.css';
import type { Route } from './+types/route';
import { MeasureEntry } from './measure';

export async function loader({ request }: Route.LoaderArgs) {
  const content = await getContent(request);
  const { services, pages } = content;
  const page = requirePage(content, 'nis2');
  return {
    ...page,
    quote: pages.quote && page.quote,
    measures: Object.entries(page.measures).map(([letter, measure]) => ({
      ...measure,
      letter,
      services: services
        .filter(({ nis2 }) => nis2.some((supported) => supported === letter))
        .map(({ id, title }) => ({ id, title })),
    })),
  };
}

export default function Nis2({ loaderData: page }: Route.ComponentProps): ReactNode {
  return (
    <>
      <Hero {...page.hero}>
        <p className={`${text.small} ${text.prose}`}>{page.guidance}</p>
      </Hero>
      <Section surface="paper">
        <ol>
          {page.measures.map((measure) => (
            <MeasureEntry key={measure.letter} {...measure} labels={page} />
          ))}
        </ol>
      </Section>
      {page.certifications && <Certifications {...page.certifications} />}
      {page.closing && <ClosingCall {...page.closing} />}
    </>
  );
}
