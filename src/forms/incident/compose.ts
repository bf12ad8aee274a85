import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import { INCIDENT_FIELDS, type IncidentValues } from '~/schemas/forms/incident';
import type { Mail } from '../draft/links';
import type { Schedule } from './deadlines';
import { formatMoment } from './time-text';

export type IncidentCopy = Pick<EmergencyPage, 'subject' | 'notes' | 'deadlines'>;

interface Context {
  copy: IncidentCopy;
  notProvided: string;
  schedule: Schedule;
  timeZone: string;
}

export function composeIncident(
  values: IncidentValues,
  { copy, notProvided, schedule, timeZone }: Context,
): Mail {
  // A time given for the deadlines need not be typed again.
  const discovered =
    values.discovered || (schedule.discovered && formatMoment(schedule.discovered, timeZone));
  const answers = { ...values, discovered };
  return {
    subject: copy.subject,
    body: INCIDENT_FIELDS.map(
      (name) => `${copy.notes.labels[name]}:\n${answers[name] || notProvided}`,
    ).join('\n\n'),
  };
}

/** The text file: the notes, and the deadlines when there are any. */
export function composeNotesFile(values: IncidentValues, context: Context): string {
  const { copy, schedule, timeZone } = context;
  const { heading, discoveredAt, rules, reports, latestCase, guidance } = copy.deadlines;
  const blocks = [copy.notes.title, composeIncident(values, context).body];

  if (schedule.discovered && schedule.deadlines.length > 0) {
    const deadlines = schedule.deadlines.map(({ rule, report, due, latestCase: isLatest }) =>
      [
        `${rules[rule].name}, ${reports[report].title}: ${formatMoment(due, timeZone)}`,
        isLatest ? `${reports[report].description} ${latestCase}` : reports[report].description,
        `${rules[rule].report.label}: ${rules[rule].report.href}`,
      ].join('\n'),
    );
    blocks.push(
      `${heading.title}\n${discoveredAt}: ${formatMoment(schedule.discovered, timeZone)}`,
      ...deadlines,
      guidance,
    );
  }
  return `${blocks.join('\n\n')}\n`;
}
