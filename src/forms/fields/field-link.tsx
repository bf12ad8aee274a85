import type { ReactNode } from 'react';
import { focusField } from './field-state';

/** A link to the field with this id. */
export function FieldLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <a
      href={`#${id}`}
      onClick={(event) => {
        event.preventDefault();
        focusField(id);
      }}
    >
      {children}
    </a>
  );
}
