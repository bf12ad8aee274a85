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
import type { NotesCopy } from './copy';

interface Props {
  mail: MailFormState<IncidentRecord>;
  copy: NotesCopy;
  /** The time of discovery, where the page has a calculator that asks for it. */
  time?: string;
  onDownload: () => void;
}

export function IncidentNotes({ mail, copy, time, onDownload }: Props): ReactNode {
  const { labels } = copy;
  // A page without the calculator, as in another language, asks for the time in words.
  // That field stays while it is being emptied.
  const [asksText, setAsksText] = useState(time === undefined);
  if (mail.answers.discovered && !asksText) setAsksText(true);

  return (
    <Section
      id="incident-notes"
      surface="paper"
      heading={copy}
      split
      data-screen-only={mail.isBlank || undefined}
    >
      <MailForm
        mail={mail}
        label={copy.title}
        fields={INCIDENT_FIELDS}
        reminder={copy.warning}
        erasing={copy}
      >
        <TextField of={mail} name="nature" label={labels.nature} rows={2} />
        {asksText && <LineField of={mail} name="discovered" label={labels.discovered} />}
        {time !== undefined && (
          <div data-needs-scripts>
            {!asksText && <p className={fields.label}>{labels.discovered}</p>}
            <p className={text.small}>
              <FieldLink id="discoveredAt-date">{time || copy.giveTime}</FieldLink>
            </p>
          </div>
        )}
        <TextField of={mail} name="affected" label={labels.affected} rows={2} />
        <TextField of={mail} name="signs" label={labels.signs} rows={2} />
        <LineField
          of={mail}
          name="callback"
          label={labels.callback}
          type="tel"
          inputMode="tel"
          autoComplete="tel"
        />
        <EncryptField of={mail} advice={copy.notEncrypted} />
        <Caution>{copy.warning}</Caution>
        <div data-needs-scripts>
          <ButtonRow>
            <Button type="submit" disabled={mail.submitting} arrow>
              {copy.submit}
            </Button>
            <Button variant="outline" onClick={onDownload}>
              {copy.download}
            </Button>
          </ButtonRow>
        </div>
      </MailForm>
    </Section>
  );
}
