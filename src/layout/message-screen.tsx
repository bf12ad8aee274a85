import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Hero } from '~/components/hero';
import classes from './message-screen.module.css';

interface Props {
  brand: string;
  title: string;
  description: string;
  children: ReactNode;
}

/** A page that only says what went wrong, and offers ways on. */
export function MessageScreen({ brand, title, description, children }: Props): ReactNode {
  return (
    <div className={classes.screen}>
      <title>{`${title} | ${brand}`}</title>
      <meta name="description" content={description} />
      <meta name="robots" content="noindex" />
      <Hero eyebrow={brand} title={title} lead={description}>
        <Group gap="sm">{children}</Group>
      </Hero>
    </div>
  );
}
