import { getLocalTimeZone } from '@internationalized/date';
import type { ReactNode } from 'react';
import { Section } from '~/components/section';
import type { FormsCopy } from '~/schemas/content/forms';
import { INCIDENT_FIELDS, incidentSchema } from '~/schemas/forms/incident';
import { incidentRecord } from '~/schemas/incident-record';
import { Caution } from '../caution';
import { LineField, TextField } from '../fields';
import { MailForm } from '../mail-form';
import { useMailForm, type MailFormState } from '../use-mail-form';
import { composeIncident, composeNotesFile, type IncidentCopy } from './compose';
import { DeadlineCalculator } from './deadline-calculator';
import { scheduleOf } from './deadlines';
import { NotesActions } from './notes-actions';
import { useStoredRecord } from './use-stored-record';

interface Props {
  to: string;
  copy: IncidentCopy;
  shared: FormsCopy;
}

/** The notes and the deadlines are one record: stored, downloaded and erased together. */
export function IncidentTools({ to, copy, shared }: Props): ReactNode {
  const { notes } = copy;
  const { labels } = notes;
  const mail: MailFormState = useMailForm({
    id: 'incident',
    to,
    copy: shared,
    schema: () => incidentSchema(shared),
    compose: (values) => composeIncident(values, context()),
    opened: notes.opened,
  });
  useStoredRecord(mail);

  const record = () => incidentRecord.parse(mail.form.getValues());

  function context() {
    const timeZone = getLocalTimeZone();
    return {
      copy,
      notProvided: shared.notProvided,
      timeZone,
      schedule: scheduleOf(record(), Date.now(), timeZone),
    };
  }

  return (
    <>
      <Section id="incident-notes" surface="paper" heading={notes} split data-screen-only>
        <div>
          <MailForm
            mail={mail}
            label={notes.title}
            fields={INCIDENT_FIELDS}
            reminder={notes.warning}
          >
            <TextField name="nature" label={labels.nature} rows={2} />
            <LineField name="discovered" label={labels.discovered} autoComplete="off" />
            <TextField name="affected" label={labels.affected} rows={2} />
            <TextField name="signs" label={labels.signs} rows={2} />
            <LineField
              name="callback"
              label={labels.callback}
              type="tel"
              inputMode="tel"
              autoComplete="tel"
            />
            <Caution>{notes.warning}</Caution>
            <NotesActions copy={notes} fileText={() => composeNotesFile(record(), context())} />
          </MailForm>
        </div>
      </Section>
      <Section
        id="reporting-deadlines"
        surface="paper"
        heading={copy.deadlines.heading}
        split
        data-screen-only
      >
        <DeadlineCalculator form={mail.form} copy={copy.deadlines} />
      </Section>
    </>
  );
}
