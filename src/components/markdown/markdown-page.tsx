import type { ComponentProps, ReactNode } from 'react';
import type { MarkdownView } from '~/content/.server/views/markdown-page';
import { Certifications } from '../certifications';
import { FactLine } from '../fact-line';
import { Hero } from '../hero';
import { ReadingColumns } from '../reading-columns';
import { Markdown } from './markdown';

interface Props extends Pick<ComponentProps<typeof Hero>, 'eyebrow' | 'back'> {
  view: MarkdownView;
  /** Short facts under the title, such as the date and the author. */
  facts?: string[];
  /** What stands under the facts. */
  children?: ReactNode;
}

export function MarkdownPage({ view, facts = [], children, ...hero }: Props): ReactNode {
  const line = [...facts, ...view.marks];
  return (
    <>
      <Hero
        {...hero}
        title={view.title}
        lead={view.description}
        hotline={view.hotline}
        image={view.image}
        imageAlt={view.imageAlt}
      >
        {line.length > 0 && <FactLine facts={line} />}
        {children}
      </Hero>
      <ReadingColumns {...view.contents}>
        <Markdown nodes={view.body} />
      </ReadingColumns>
      {view.certifications && <Certifications {...view.certifications} />}
    </>
  );
}
