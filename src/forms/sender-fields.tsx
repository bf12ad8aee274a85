import type { ReactNode } from 'react';
import type { Sender } from '~/schemas/forms/fields';
import { FieldRow, LineField } from './fields';
import { useMailFormContext } from './form-context';

export const SENDER_FIELDS = ['name', 'email', 'company', 'phone'] as const;

const SenderField = LineField<Sender>;

export function SenderFields(): ReactNode {
  const labels = useMailFormContext().copy.sender;
  return (
    <>
      <FieldRow>
        <SenderField name="name" label={labels.name} need="required" autoComplete="name" />
        <SenderField
          name="email"
          label={labels.email}
          need="required"
          type="email"
          inputMode="email"
          autoComplete="email"
        />
      </FieldRow>
      <FieldRow>
        <SenderField
          name="company"
          label={labels.company}
          need="optional"
          autoComplete="organization"
        />
        <SenderField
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
