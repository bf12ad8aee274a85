import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { fill } from '~/i18n/fill';
import type { CareersPage } from '~/schemas/content/pages/careers';
import classes from './role-notice.module.css';

interface Props {
  id: string;
  title: string;
  isClosed: boolean;
  copy: CareersPage['form']['role'];
  onDrop: () => void;
}

/** Names the role that the application is for, or says that it has closed. */
export function RoleNotice({ id, title, isClosed, copy, onDrop }: Props): ReactNode {
  return (
    <div className={classes.notice} data-closed={isClosed || undefined}>
      <p id={id} tabIndex={-1}>
        {fill(isClosed ? copy.closed : copy.applying, { role: title })}
      </p>
      <Button compact variant="outline" onClick={onDrop}>
        {copy.drop}
      </Button>
    </div>
  );
}
