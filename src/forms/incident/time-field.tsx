import { getLocalTimeZone } from '@internationalized/date';
import { useEffect, type ReactNode } from 'react';
import { Button } from '~/components/button';
import type { IncidentRecord } from '~/schemas/incident-record';
import type { AnswersState } from '../answers/use-answers';
import fields from '../fields/fields.module.css';
import type { TimeText } from './compose-deadlines';
import type { DeadlinesCopy } from './copy';
import { givenTimeAt, inZone } from './given-time';
import classes from './time-field.module.css';

interface Props {
  form: AnswersState<IncidentRecord>;
  name: 'discoveredAt' | 'classifiedAt';
  text: TimeText;
  copy: DeadlinesCopy;
}

/** Two inputs, since one `datetime-local` gives no value at all for a date without a time. */
export function TimeField({ form, name, text, copy }: Props): ReactNode {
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
      aria-label={copy[part]}
      aria-invalid={text.isFault}
      aria-describedby={`${name}-message`}
      {...form.register(`${name}.${part}`)}
      onInput={() => form.change(`${name}.isRepeat`, false)}
    />
  );

  return (
    <fieldset className={fields.group}>
      <legend className={fields.label}>{copy[name]}</legend>
      <div className={classes.row}>
        <div>{input('date')}</div>
        <div>{input('time')}</div>
        <Button
          variant="outline"
          aria-label={`${copy.now}: ${copy[name]}`}
          onClick={() => form.change(name, givenTimeAt(Date.now(), getLocalTimeZone()))}
        >
          {copy.now}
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
