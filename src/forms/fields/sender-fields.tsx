import type { ReactNode } from 'react';
import type { Path } from 'react-hook-form';
import type { Sender } from '~/schemas/forms/fields';
import { FieldRow, LineField } from './fields';
import type { MailFormState } from '../mail-form/use-mail-form';

export const SENDER_FIELDS = ['name', 'email', 'company', 'phone'] as const;

export function SenderFields<Typed extends Sender>({
  of,
}: {
  of: MailFormState<Typed>;
}): ReactNode {
  const field = (name: keyof Sender) => ({
    of,
    name: name as Path<Typed>,
    label: of.labels.sender[name],
  });
  return (
    <>
      <FieldRow>
        <LineField {...field('name')} need="required" autoComplete="name" />
        <LineField
          {...field('email')}
          need="required"
          type="email"
          inputMode="email"
          autoComplete="email"
        />
      </FieldRow>
      <FieldRow>
        <LineField {...field('company')} need="optional" autoComplete="organization" />
        <LineField
          {...field('phone')}
          need="optional"
          type="tel"
          inputMode="tel"
          autoComplete="tel"
        />
      </FieldRow>
    </>
  );
}
