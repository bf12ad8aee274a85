import type { ReactNode } from 'react';
import { FieldRow, LineField } from './fields';
import { useMailFormContext } from './mail-form';

export const SENDER_FIELDS = ['name', 'email', 'company', 'phone'];

export function SenderFields(): ReactNode {
  const labels = useMailFormContext().copy.sender;
  return (
    <>
      <FieldRow>
        <LineField name="name" label={labels.name} need="required" autoComplete="name" />
        <LineField
          name="email"
          label={labels.email}
          need="required"
          type="email"
          inputMode="email"
          autoComplete="email"
        />
      </FieldRow>
      <FieldRow>
        <LineField
          name="company"
          label={labels.company}
          need="optional"
          autoComplete="organization"
        />
        <LineField
          name="phone"
          label={labels.phone}
          need="optional"
          type="tel"
          inputMode="tel"
          autoComplete="tel"
        />
      </FieldRow>
    </>
  );
}
