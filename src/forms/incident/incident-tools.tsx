import type { ReactNode } from 'react';
import type { FormLabels } from '~/schemas/content/forms';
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
import type { DeadlineLabels, NotesLabels } from './labels';
import { DeadlineCalculator } from './deadline-calculator';
import { downloadText } from './download';
import { IncidentNotes } from './incident-notes';
import { useNow } from './use-now';

const RECORD = { id: 'incident', stored: incidentRecord, storageKey: 'incident_notes' };

interface Props {
  to: string;
  labels: Pick<EmergencyPage, 'hero' | 'subject' | 'notes' | 'deadlines'>;
  sharedLabels: FormLabels;
}

/** The notes and the deadlines are one record: stored, downloaded and erased together. */
export function IncidentTools(props: Props): ReactNode {
  const { notes, deadlines } = props.labels;
  if (notes) return <WithNotes {...props} notes={notes} />;
  return deadlines && <DeadlinesAlone labels={deadlines} sharedLabels={props.sharedLabels} />;
}

function WithNotes({ to, labels, sharedLabels, notes }: Props & { notes: NotesLabels }): ReactNode {
  const { deadlines } = labels;
  const { hotline } = useShell();
  const readNow = useNow();
  const buildContext = (record: IncidentRecord): IncidentContext => ({
    ...readNow(record),
    labels: { ...labels, notes },
    notProvided: sharedLabels.notProvided,
    hotline,
  });
  const mail = useMailForm({
    ...RECORD,
    to,
    labels: sharedLabels,
    schema: (_, messages) => incidentSchema(messages),
    compose: (record) => composeIncident(record, buildContext(record)),
    opened: notes.opened,
    encryptedSubject: labels.subject,
  });

  function download(): void {
    const record = mail.readFields();
    downloadText(notes.fileName, composeNotesFile(record, buildContext(record)));
  }

  const schedule = deadlines && composeSchedule(mail.answers, deadlines, readNow(mail.answers));
  return (
    <>
      <IncidentNotes
        mail={mail}
        labels={notes}
        time={schedule?.discoveredAt.value}
        onDownload={download}
      />
      {deadlines && <DeadlineCalculator form={mail} labels={deadlines} />}
    </>
  );
}

function DeadlinesAlone({
  labels,
  sharedLabels,
}: {
  labels: DeadlineLabels;
  sharedLabels: FormLabels;
}): ReactNode {
  const form = useAnswers(RECORD);
  return (
    <>
      <EarlyAnswers of={form} />
      <DeadlineCalculator form={form} labels={labels}>
        <DoubleClickGuard>
          <Eraser form={form} labels={sharedLabels.erasing} />
        </DoubleClickGuard>
      </DeadlineCalculator>
    </>
  );
}
