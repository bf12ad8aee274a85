import { getLocalTimeZone } from '@internationalized/date';
import { Stack } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { Button } from '~/components/button';
import { incidentRecord, RULES } from '~/schemas/incident-record';
import text from '~/theme/text.module.css';
import { Choice, ChoiceGroup } from '../choices';
import fields from '../fields.module.css';
import type { IncidentCopy } from './compose';
import classes from './deadline-calculator.module.css';
import { DeadlineList } from './deadline-list';
import { scheduleOf } from './deadlines';
import { asFieldValue } from './time-text';

const REFRESH_MS = 15_000;

/** Read at each drawing, and drawn often enough for the time left to stay right. */
function useNow(): () => number {
  useInterval(useForceUpdate(), REFRESH_MS, { autoInvoke: true });
  return Date.now;
}

export function DeadlineCalculator({
  form,
  copy,
}: {
  form: UseFormReturn;
  copy: IncidentCopy['deadlines'];
}): ReactNode {
  const [discoveredAt, classifiedAt, rules] = useWatch({
    control: form.control,
    name: ['discoveredAt', 'classifiedAt', 'rules'],
  });
  const clock = incidentRecord.parse({ discoveredAt, classifiedAt, rules });
  const now = useNow();
  // Looking the zone up loads the browser's time zone data, which an empty form can do without.
  const timeZone = discoveredAt || classifiedAt ? getLocalTimeZone() : 'UTC';
  const { deadlines, faults } = scheduleOf(clock, now(), timeZone);

  function timeField(name: keyof typeof faults): ReactNode {
    const fault = faults[name];
    return (
      <div>
        <label htmlFor={name} className={fields.label}>
          {copy[name]}
        </label>
        <div className={classes.time}>
          <input
            id={name}
            type="datetime-local"
            className={fields.input}
            aria-invalid={Boolean(fault)}
            aria-describedby={`${name}-error`}
            {...form.register(name)}
          />
          <Button
            variant="outline"
            aria-label={`${copy.now}: ${copy[name]}`}
            onClick={() => form.setValue(name, asFieldValue(now(), getLocalTimeZone()))}
          >
            {copy.now}
          </Button>
        </div>
        <p id={`${name}-error`} aria-live="polite" className={fields.error}>
          {fault ? copy[fault] : ''}
        </p>
      </div>
    );
  }

  return (
    <Stack gap="lg">
      <Stack data-needs-scripts>
        {timeField('discoveredAt')}
        <ChoiceGroup legend={copy.rulesLabel}>
          {RULES.map((rule) => (
            <Choice
              key={rule}
              type="checkbox"
              value={rule}
              label={copy.rules[rule].name}
              hint={copy.rules[rule].who}
              {...form.register('rules')}
            />
          ))}
        </ChoiceGroup>
        {clock.rules.includes('dora') && timeField('classifiedAt')}
        {deadlines.length > 0 ? (
          <DeadlineList deadlines={deadlines} now={now()} timeZone={timeZone} copy={copy} />
        ) : (
          <p className={classes.empty}>{copy.empty}</p>
        )}
      </Stack>
      <Stack gap="xs" className={text.small}>
        {clock.rules.includes('nis2') && clock.rules.includes('dora') && (
          <strong>{copy.doraReplacesNis2}</strong>
        )}
        {clock.rules.map((rule) => (
          <p key={rule}>{copy.rules[rule].note}</p>
        ))}
        <p>{copy.guidance}</p>
      </Stack>
    </Stack>
  );
}
