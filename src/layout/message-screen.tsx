import type { ReactNode } from 'react';
import { ButtonRow } from '~/components/button';
import { Hero } from '~/components/hero';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';
import classes from './message-screen.module.css';

interface Props {
  brand: string;
  title: string;
  description: string;
  hotline?: boolean;
  children: ReactNode;
}

/** A page that only says what went wrong, and offers ways on. */
export function MessageScreen({ brand, title, description, hotline, children }: Props): ReactNode {
  return (
    <div className={classes.screen}>
      <title>{withoutSoftHyphens(`${title} | ${brand}`)}</title>
      <meta name="description" content={description} />
      <meta name="robots" content="noindex" />
      <Hero eyebrow={brand} title={title} lead={description} hotline={hotline}>
        <ButtonRow>{children}</ButtonRow>
      </Hero>
    </div>
  );
}
