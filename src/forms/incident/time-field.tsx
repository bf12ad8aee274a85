import { getLocalTimeZone } from '@internationalized/date';
import { useEffect, type ReactNode } from 'react';
import { Button } from '~/components/button';
import type { IncidentRecord } from '~/schemas/incident-record';
import type { AnswersState } from '../answers/use-answers';
import fields from '../fields/fields.module.css';
import type { TimeText } from './compose-deadlines';
import type { DeadlineLabels } from './labels';
import { toGivenTime, inZone } from './given-time';
import classes from './time-field.module.css';

interface Props {
  form: AnswersState<IncidentRecord>;
  name: 'discoveredAt' | 'classifiedAt';
  text: TimeText;
  labels: DeadlineLabels;
}

/** Two inputs, since one `datetime-local` gives no value at all for a date without a time. */
export function TimeField({ form, name, text, labels }: Props): ReactNode {
  const given = form.answers[name];
  // The inputs show the device's time, and the stored zone keeps the moment when the device moves.
  useEffect(() => {
    const zone = given.date ? getLocalTimeZone() : '';
    if (given.zone !== zone) form.change(name, inZone(given, zone));
  });

  const input = (part: 'date' | 'time') => (
    <input
      key={form.fieldKey}
      id={`${name}-${part}`}
      type={part}
      autoComplete="off"
      data-form={form.id}
      className={fields.input}
      aria-label={labels[part]}
      aria-invalid={text.isFault}
      aria-describedby={`${name}-message`}
      {...form.register(`${name}.${part}`)}
      onInput={() => form.change(`${name}.isRepeat`, false)}
    />
  );

  return (
    <fieldset className={fields.group}>
      <legend className={fields.label}>{labels[name]}</legend>
      <div className={classes.row}>
        <div>{input('date')}</div>
        <div>{input('time')}</div>
        <Button
          variant="outline"
          aria-label={`${labels.now}: ${labels[name]}`}
          onClick={() => form.change(name, toGivenTime(Date.now(), getLocalTimeZone()))}
        >
          {labels.now}
        </Button>
      </div>
      <p
        id={`${name}-message`}
        aria-live="polite"
        className={text.isFault ? fields.error : classes.remark}
      >
        {text.message}
      </p>
    </fieldset>
  );
}
