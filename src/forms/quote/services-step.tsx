import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { Choice, ChoiceGroup } from '../choices';
import { fieldId, messageOf } from '../field-state';
import fields from '../fields.module.css';
import { useMailFormContext } from '../mail-form';
import type { QuoteCatalogue } from './catalogue';

export function ServicesStep({ groups }: Pick<QuoteCatalogue, 'groups'>): ReactNode {
  const { id, form } = useMailFormContext();
  const error = messageOf(useFormState({ control: form.control }).errors, 'services');
  const firstId = fieldId(id, 'services');
  const errorId = `${firstId}-error`;

  return (
    <>
      {error && (
        <p id={errorId} className={fields.error}>
          {error}
        </p>
      )}
      {groups.map(({ name, services }) => (
        <ChoiceGroup key={name} legend={name}>
          {services.map((service) => (
            <Choice
              key={service.id}
              id={service === groups[0]?.services[0] ? firstId : undefined}
              type="checkbox"
              label={service.title}
              value={service.id}
              aria-describedby={error && errorId}
              {...form.register('services')}
            />
          ))}
        </ChoiceGroup>
      ))}
    </>
  );
}
