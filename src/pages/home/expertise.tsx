import { SimpleGrid, VisuallyHidden } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ArrowLink } from '~/components/arrow-link';
import { Icon } from '~/components/icon';
import { Section } from '~/components/section';
import type { HomePage } from '~/schemas/content/pages/home';
import type { Picture } from '~/schemas/media';
import { useShell } from '~/router/shell-context';
import { countColumns } from '~/theme/columns';
import text from '~/theme/text.module.css';
import { BoldText } from './bold-text';
import classes from './expertise.module.css';

function Artwork({ picture }: { picture: Picture }): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    // React misses an error from before hydration.
    if (image.current?.complete) image.current.decode().catch(() => setFailed(true));
  }, []);

  useEffect(() => {
    if (failed) console.error(`The image ${picture.src} could not be loaded`);
  }, [failed, picture.src]);

  return (
    <img
      ref={image}
      {...picture}
      alt=""
      loading="lazy"
      hidden={failed}
      className={classes.art}
      onError={() => setFailed(true)}
    />
  );
}

export function Expertise({ blocks, linkLabel, ...heading }: HomePage['expertise']): ReactNode {
  const { lines } = useShell().artwork;
  if (blocks.length === 0) return null;
  return (
    <Section surface="base" heading={heading} split={blocks.length === 1}>
      <SimpleGrid
        cols={{ base: 1, sm: countColumns(blocks.length, 3) }}
        spacing={{ base: 'xl', md: '3rem' }}
        verticalSpacing="3rem"
      >
        {blocks.map(
          ({ icon, line, image = lines[line], title, description, detailedDescription, link }) => (
            <div key={title} data-line={line} className={classes.block}>
              {image && <Artwork picture={image} />}
              <h3>
                <Icon paths={icon} size={24} />
                <span>{title}</span>
              </h3>
              <p>{description}</p>
              <p className={text.muted}>
                <BoldText text={detailedDescription} />
              </p>
              <ArrowLink href={link}>
                {linkLabel}
                <VisuallyHidden>{`: ${title}`}</VisuallyHidden>
              </ArrowLink>
            </div>
          ),
        )}
      </SimpleGrid>
    </Section>
  );
}
