import * as z from 'zod';
import { INCIDENT_FIELDS } from '../../forms/incident.ts';
import { REGULATIONS } from '../../incident-record.ts';
import {
  action,
  heading,
  list,
  notice,
  pageMeta,
  pageSlug,
  point,
  template,
  text,
  texts,
  type Resolved,
} from '../fields.ts';

const notes = heading.extend({
  labels: texts(...INCIDENT_FIELDS),
  warning: text,
  notEncrypted: text,
  submit: text,
  download: text,
  fileName: text,
  giveTime: text,
  erase: text,
  erased: text,
  undo: text,
  opened: notice,
});

const deadlines = texts(
  'discoveredAt',
  'classifiedAt',
  'date',
  'time',
  'now',
  'rulesLabel',
  'empty',
  'future',
  'invalid',
  'timeMissing',
  'shortYear',
  'classifiedEarly',
  'classifiedLate',
  'latestCase',
  'doraReplacesNis2',
  'guidance',
).extend({
  heading,
  repeatedHour: template('time'),
  skippedHour: template('time'),
  finalReports: texts('nis2', 'dora'),
  alsoTell: texts(...REGULATIONS),
  police: action,
  left: template('time'),
  overdue: template('time'),
  rules: z.record(z.enum(REGULATIONS), texts('name', 'who', 'note').extend({ report: action })),
  reports: z.strictObject({
    nis2Warning: point,
    nis2Notification: point,
    nis2Final: point,
    gdprNotification: point,
    doraInitial: point,
    doraIntermediate: point,
    doraFinal: point,
  }),
});

export const emergencyPage = z.strictObject({
  meta: pageMeta,
  slug: pageSlug,
  hero: texts('title', 'lead', 'hotline', 'fallback', 'email', 'emailHint').partial({
    fallback: true,
  }),
  subject: text,
  whatToDo: text.optional(),
  actions: z.strictObject({ title: text, items: list(point) }).optional(),
  information: z.strictObject({ title: text, items: list(text) }).optional(),
  responseTimes: z.array(texts('value', 'label')).default([]),
  keep: texts('print', 'card', 'cardName').optional(),
  notes: notes.optional(),
  deadlines: deadlines.optional(),
  home: text.optional(),
});

export type EmergencyPage = Resolved<typeof emergencyPage>;
