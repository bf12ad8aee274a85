import { getLocalTimeZone } from '@internationalized/date';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { RunningText } from '~/components/running-text';
import { Section } from '~/components/section';
import { SiteLink } from '~/components/site-link';
import { RULES, type IncidentRecord } from '~/schemas/incident-record';
import text from '~/theme/text.module.css';
import type { AnswersState } from '../answers/use-answers';
import { Choices } from '../choices';
import fields from '../fields.module.css';
import { composeSchedule } from './compose-deadlines';
import type { DeadlinesCopy } from './copy';
import classes from './deadline-calculator.module.css';
import { DeadlineList } from './deadline-list';
import { asFieldValue } from './time-text';
import { usePresent } from './use-present';

interface Props {
  form: AnswersState<IncidentRecord>;
  copy: DeadlinesCopy;
  children?: ReactNode;
}

export function DeadlineCalculator({ form, copy, children }: Props): ReactNode {
  const { answers } = form;
  const presentFor = usePresent();
  const schedule = composeSchedule(answers, copy, presentFor(answers));

  function timeField(name: 'discoveredAt' | 'classifiedAt'): ReactNode {
    const { message, isFault } = schedule[name];
    const setNow = () =>
      form.change(name, asFieldValue(presentFor(answers).now, getLocalTimeZone()));
    return (
      <div>
        <label htmlFor={name} className={fields.label}>
          {copy[name]}
        </label>
        <div className={classes.time}>
          <input
            id={name}
            type="datetime-local"
            autoComplete="off"
            data-form={form.id}
            className={fields.input}
            aria-invalid={isFault}
            aria-describedby={`${name}-message`}
            {...form.register(name)}
          />
          <Button variant="outline" aria-label={`${copy.now}: ${copy[name]}`} onClick={setNow}>
            {copy.now}
          </Button>
        </div>
        <p
          id={`${name}-message`}
          aria-live="polite"
          className={isFault ? fields.error : classes.remark}
        >
          {message}
        </p>
      </div>
    );
  }

  return (
    <Section id="reporting-deadlines" surface="paper" heading={copy.heading} split data-screen-only>
      <Stack gap="lg">
        <Stack data-needs-scripts>
          {timeField('discoveredAt')}
          <Choices
            of={form}
            name="rules"
            legend={copy.rulesLabel}
            options={RULES.map((rule) => ({
              value: rule,
              label: copy.rules[rule].name,
              hint: copy.rules[rule].who,
            }))}
          />
          {answers.rules.includes('dora') && timeField('classifiedAt')}
          {schedule.deadlines.length > 0 ? (
            <DeadlineList label={copy.heading.title} deadlines={schedule.deadlines} />
          ) : (
            <p className={classes.empty}>{copy.empty}</p>
          )}
        </Stack>
        <Stack gap="xs" align="start" className={text.small}>
          {schedule.duties.map((duty) => (
            <strong key={duty}>
              <RunningText>{duty}</RunningText>
            </strong>
          ))}
          {schedule.notes.map((note) => (
            <p key={note}>
              <RunningText>{note}</RunningText>
            </p>
          ))}
          <SiteLink href={copy.police.href} target="_blank" rel="noreferrer">
            {copy.police.label}
          </SiteLink>
        </Stack>
        {children}
      </Stack>
    </Section>
  );
}
