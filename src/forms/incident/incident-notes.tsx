import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '~/components/button';
import { Section } from '~/components/section';
import { INCIDENT_FIELDS } from '~/schemas/forms/incident';
import type { IncidentRecord } from '~/schemas/incident-record';
import text from '~/theme/text.module.css';
import { Caution } from '../fields/caution';
import { FieldLink } from '../fields/field-link';
import { EncryptField, LineField, TextField } from '../fields/fields';
import fields from '../fields/fields.module.css';
import { MailForm } from '../mail-form/mail-form';
import type { MailFormState } from '../mail-form/use-mail-form';
import type { NotesLabels } from './labels';

interface Props {
  mail: MailFormState<IncidentRecord>;
  labels: NotesLabels;
  /** The time of discovery, where the page has a calculator that asks for it. */
  time?: string;
  onDownload: () => void;
}

export function IncidentNotes({ mail, labels, time, onDownload }: Props): ReactNode {
  const fieldLabels = labels.labels;
  // Without the deadline calculator, the time is asked for as free text. That field also shows if
  // it has a stored answer, and then stays while the visitor clears it.
  const [asksText, setAsksText] = useState(time === undefined);
  if (mail.answers.discovered && !asksText) setAsksText(true);

  return (
    <Section
      id="incident-notes"
      surface="paper"
      heading={labels}
      split
      data-screen-only={mail.isBlank || undefined}
    >
      <MailForm
        mail={mail}
        label={labels.title}
        fields={INCIDENT_FIELDS}
        reminder={labels.warning}
        erasing={labels}
      >
        <TextField of={mail} name="nature" label={fieldLabels.nature} rows={2} />
        {asksText && <LineField of={mail} name="discovered" label={fieldLabels.discovered} />}
        {time !== undefined && (
          <div data-needs-scripts>
            {!asksText && <p className={fields.label}>{fieldLabels.discovered}</p>}
            <p className={text.small}>
              <FieldLink id="discoveredAt-date">{time || labels.giveTime}</FieldLink>
            </p>
          </div>
        )}
        <TextField of={mail} name="affected" label={fieldLabels.affected} rows={2} />
        <TextField of={mail} name="signs" label={fieldLabels.signs} rows={2} />
        <LineField
          of={mail}
          name="callback"
          label={fieldLabels.callback}
          type="tel"
          inputMode="tel"
          autoComplete="tel"
        />
        <EncryptField of={mail} advice={labels.notEncrypted} />
        <Caution>{labels.warning}</Caution>
        <div data-needs-scripts>
          <ButtonRow>
            <Button type="submit" disabled={mail.submitting} arrow>
              {labels.submit}
            </Button>
            <Button variant="outline" onClick={onDownload}>
              {labels.download}
            </Button>
          </ButtonRow>
        </div>
      </MailForm>
    </Section>
  );
}
