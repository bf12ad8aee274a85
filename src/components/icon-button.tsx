import { UnstyledButton } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import classes from './icon-button.module.css';

type Props = Omit<ComponentProps<'button'>, 'style'> & { label: string };

export function IconButton({ label, className = '', ...rest }: Props): ReactNode {
  return (
    <UnstyledButton aria-label={label} className={`${classes.button} ${className}`} {...rest} />
  );
}
