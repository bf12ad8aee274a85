import type { ReactNode } from 'react';
import type { FormsCopy } from '~/schemas/content/forms';
import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import { incidentSchema } from '~/schemas/forms/incident';
import { incidentRecord, type IncidentRecord } from '~/schemas/incident-record';
import { useShell } from '~/router/shell-context';
import { EarlyAnswers } from '../answers/early-answers';
import { useAnswers } from '../answers/use-answers';
import { DoubleClickGuard } from '../mail-form/double-click-guard';
import { Eraser } from '../answers/eraser';
import { useMailForm } from '../mail-form/use-mail-form';
import { composeIncident, composeNotesFile, type IncidentContext } from './compose';
import { composeSchedule } from './compose-deadlines';
import type { DeadlinesCopy, NotesCopy } from './copy';
import { DeadlineCalculator } from './deadline-calculator';
import { downloadText } from './download';
import { IncidentNotes } from './incident-notes';
import { useNow } from './use-now';

const RECORD = { id: 'incident', stored: incidentRecord, storageKey: 'incident_notes' };

interface Props {
  to: string;
  copy: Pick<EmergencyPage, 'hero' | 'subject' | 'notes' | 'deadlines'>;
  shared: FormsCopy;
}

/** The notes and the deadlines are one record: stored, downloaded and erased together. */
export function IncidentTools(props: Props): ReactNode {
  const { notes, deadlines } = props.copy;
  if (notes) return <WithNotes {...props} notes={notes} />;
  return deadlines && <DeadlinesAlone copy={deadlines} shared={props.shared} />;
}

function WithNotes({ to, copy, shared, notes }: Props & { notes: NotesCopy }): ReactNode {
  const { deadlines } = copy;
  const { hotline } = useShell();
  const nowFor = useNow();
  const buildContext = (record: IncidentRecord): IncidentContext => ({
    ...nowFor(record),
    copy: { ...copy, notes },
    notProvided: shared.notProvided,
    hotline,
  });
  const mail = useMailForm({
    ...RECORD,
    to,
    copy: shared,
    schema: (_, messages) => incidentSchema(messages),
    compose: (record) => composeIncident(record, buildContext(record)),
    opened: notes.opened,
    encryptedSubject: copy.subject,
  });

  function download(): void {
    const record = mail.readFields();
    downloadText(notes.fileName, composeNotesFile(record, buildContext(record)));
  }

  const schedule = deadlines && composeSchedule(mail.answers, deadlines, nowFor(mail.answers));
  return (
    <>
      <IncidentNotes
        mail={mail}
        copy={notes}
        time={schedule?.discoveredAt.value}
        onDownload={download}
      />
      {deadlines && <DeadlineCalculator form={mail} copy={deadlines} />}
    </>
  );
}

function DeadlinesAlone({ copy, shared }: { copy: DeadlinesCopy; shared: FormsCopy }): ReactNode {
  const form = useAnswers(RECORD);
  return (
    <>
      <EarlyAnswers of={form} />
      <DeadlineCalculator form={form} copy={copy}>
        <DoubleClickGuard>
          <Eraser form={form} copy={shared.erasing} />
        </DoubleClickGuard>
      </DeadlineCalculator>
    </>
  );
}
