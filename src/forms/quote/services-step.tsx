import type { ReactNode } from 'react';
import type { QuoteAnswers } from '~/schemas/forms/quote';
import type { AnswersState } from '../answers/use-answers';
import { Choices } from '../fields/choices';
import { fieldId, getErrorMessage } from '../fields/field-state';
import fields from '../fields/fields.module.css';
import type { QuoteCatalogue } from './catalogue';

interface Props {
  form: AnswersState<QuoteAnswers>;
  groups: QuoteCatalogue['groups'];
}

export function ServicesStep({ form, groups }: Props): ReactNode {
  const error = getErrorMessage(form.errors, 'services');
  const firstId = fieldId(form.id, 'services');
  const errorId = `${firstId}-error`;

  // A service that the visitor has ticked by hand stays when a NIS2 measure is removed.
  const detachFromMeasures = (id: string) =>
    form.change(
      'measureServices',
      form.answers.measureServices.filter(({ service }) => service !== id),
    );

  return (
    <>
      {error && (
        <p id={errorId} className={fields.error}>
          {error}
        </p>
      )}
      {groups.map(({ name, services }) => (
        <Choices
          key={name}
          of={form}
          name="services"
          legend={name}
          errorId={error && errorId}
          onToggle={detachFromMeasures}
          options={services.map((service) => ({
            value: service.id,
            label: service.title,
            id: service === groups[0]?.services[0] ? firstId : undefined,
          }))}
        />
      ))}
    </>
  );
}
