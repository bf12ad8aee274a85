import type { Hotline } from '~/content/resolve/hotline';
import { numberWithHours } from '~/i18n/hotline';
import { withoutSoftHyphens } from '~/i18n/soft-hyphens';
import type { Action } from '~/schemas/content/fields';
import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import { INCIDENT_FIELDS } from '~/schemas/forms/incident';
import type { IncidentRecord } from '~/schemas/incident-record';
import type { Mail } from '../draft/links';
import { composeSchedule, type LocalNow } from './compose-deadlines';
import type { DeadlineLabels, NotesLabels } from './labels';

export interface IncidentContext extends LocalNow {
  labels: Pick<EmergencyPage, 'hero' | 'subject' | 'deadlines'> & { notes: NotesLabels };
  notProvided: string;
  hotline: Hotline;
}

const lines = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n');
const asLabel = (label: string): string => (label.endsWith('?') ? label : `${label}:`);
const linkText = ({ label, href }: Action): string => `${label}: ${href}`;

export function composeIncident(record: IncidentRecord, context: IncidentContext): Mail {
  const { labels, notProvided } = context;
  const time = labels.deadlines && composeSchedule(record, labels.deadlines, context).discoveredAt;
  const answers = { ...record, discovered: lines(time?.value, record.discovered) };
  return {
    subject: labels.subject,
    body: INCIDENT_FIELDS.map(
      (name) => `${labels.notes.labels[name]}:\n${answers[name] || notProvided}`,
    ).join('\n\n'),
  };
}

function composeScheduleBlocks(
  record: IncidentRecord,
  labels: DeadlineLabels,
  localNow: LocalNow,
): string[] {
  const schedule = composeSchedule(record, labels, localNow);
  const times = (['discoveredAt', 'classifiedAt'] as const)
    .filter((name) => schedule[name].value)
    .map((name) =>
      lines(`${asLabel(labels[name])} ${schedule[name].value}`, schedule[name].message),
    );
  return [
    lines(labels.heading.title, ...times),
    ...schedule.deadlines.map(({ title, moment, description, where }) =>
      lines(`${title}, ${moment}`, description, linkText(where)),
    ),
    lines(...schedule.duties, ...schedule.notes, linkText(labels.police)),
  ];
}

/** The text file, which has to serve when the site cannot be reached. */
export function composeNotesFile(record: IncidentRecord, context: IncidentContext): string {
  const { hero, notes, deadlines } = context.labels;
  const { fallback, otherwise } = context.hotline;
  const blocks = [
    notes.title,
    lines(
      `${hero.hotline}: ${numberWithHours(context.hotline)}`,
      otherwise,
      fallback && hero.fallback && `${hero.fallback} ${fallback}`,
    ),
    composeIncident(record, context).body,
    ...(deadlines ? composeScheduleBlocks(record, deadlines, context) : []),
  ];
  return withoutSoftHyphens(`${blocks.join('\n\n')}\n`);
}
