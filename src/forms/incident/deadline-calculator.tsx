import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { RunningText } from '~/components/running-text';
import { Section } from '~/components/section';
import { SiteLink } from '~/components/site-link';
import { REGULATIONS, type IncidentRecord } from '~/schemas/incident-record';
import text from '~/theme/text.module.css';
import type { AnswersState } from '../answers/use-answers';
import { Choices } from '../fields/choices';
import { composeSchedule } from './compose-deadlines';
import type { DeadlineLabels } from './labels';
import { DeadlineList } from './deadline-list';
import { LimitList } from './limit-list';
import { TimeField } from './time-field';
import { useNow } from './use-now';

interface Props {
  form: AnswersState<IncidentRecord>;
  labels: DeadlineLabels;
  children?: ReactNode;
}

export function DeadlineCalculator({ form, labels, children }: Props): ReactNode {
  const { answers } = form;
  const readNow = useNow();
  const schedule = composeSchedule(answers, labels, readNow(answers));
  const hasDates = schedule.deadlines.length > 0;

  const timeField = (name: 'discoveredAt' | 'classifiedAt') => (
    <TimeField form={form} name={name} text={schedule[name]} labels={labels} />
  );

  return (
    <Section
      id="reporting-deadlines"
      surface="paper"
      heading={labels.heading}
      split
      data-screen-only={form.isBlank || undefined}
    >
      <Stack gap="lg">
        <Stack data-needs-scripts>
          {timeField('discoveredAt')}
          <Choices
            of={form}
            name="rules"
            legend={labels.rulesLabel}
            options={REGULATIONS.map((regulation) => ({
              value: regulation,
              label: labels.rules[regulation].name,
              hint: labels.rules[regulation].who,
            }))}
          />
          {answers.rules.includes('dora') && timeField('classifiedAt')}
          {!hasDates && (
            <p className={text.small} data-screen-only>
              {labels.empty}
            </p>
          )}
        </Stack>
        {hasDates ? (
          <DeadlineList label={labels.heading.title} deadlines={schedule.deadlines} />
        ) : (
          <LimitList labels={labels} />
        )}
        <Stack gap="xs" align="start" className={text.small}>
          {(hasDates ? schedule.duties : [labels.doraReplacesNis2]).map((duty) => (
            <strong key={duty}>
              <RunningText>{duty}</RunningText>
            </strong>
          ))}
          {(hasDates ? schedule.notes : [labels.guidance]).map((note) => (
            <p key={note}>
              <RunningText>{note}</RunningText>
            </p>
          ))}
          <SiteLink href={labels.police.href} target="_blank" rel="noreferrer">
            {labels.police.label}
          </SiteLink>
        </Stack>
        {children}
      </Stack>
    </Section>
  );
}
