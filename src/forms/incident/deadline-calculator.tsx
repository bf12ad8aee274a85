import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { RunningText } from '~/components/running-text';
import { Section } from '~/components/section';
import { SiteLink } from '~/components/site-link';
import { RULES, type IncidentRecord } from '~/schemas/incident-record';
import text from '~/theme/text.module.css';
import type { AnswersState } from '../answers/use-answers';
import { Choices } from '../fields/choices';
import { composeSchedule } from './compose-deadlines';
import type { DeadlinesCopy } from './copy';
import { DeadlineList } from './deadline-list';
import { LimitList } from './limit-list';
import { TimeField } from './time-field';
import { useNow } from './use-now';

interface Props {
  form: AnswersState<IncidentRecord>;
  copy: DeadlinesCopy;
  children?: ReactNode;
}

export function DeadlineCalculator({ form, copy, children }: Props): ReactNode {
  const { answers } = form;
  const nowFor = useNow();
  const schedule = composeSchedule(answers, copy, nowFor(answers));
  const hasDates = schedule.deadlines.length > 0;

  const timeField = (name: 'discoveredAt' | 'classifiedAt') => (
    <TimeField form={form} name={name} text={schedule[name]} copy={copy} />
  );

  return (
    <Section
      id="reporting-deadlines"
      surface="paper"
      heading={copy.heading}
      split
      data-screen-only={form.isBlank || undefined}
    >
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
          {!hasDates && (
            <p className={text.small} data-screen-only>
              {copy.empty}
            </p>
          )}
        </Stack>
        {hasDates ? (
          <DeadlineList label={copy.heading.title} deadlines={schedule.deadlines} />
        ) : (
          <LimitList copy={copy} />
        )}
        <Stack gap="xs" align="start" className={text.small}>
          {(hasDates ? schedule.duties : [copy.doraReplacesNis2]).map((duty) => (
            <strong key={duty}>
              <RunningText>{duty}</RunningText>
            </strong>
          ))}
          {(hasDates ? schedule.notes : [copy.guidance]).map((note) => (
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
