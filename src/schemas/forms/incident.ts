import * as z from 'zod/mini';
import { incidentRecord, type IncidentRecord } from '../incident-record.ts';
import { line, longText, type FieldMessages } from './fields.ts';

export const incidentSchema = (messages: FieldMessages): z.ZodMiniType<IncidentRecord> =>
  // Times are not validated here: an invalid one has its own message, and must not block the draft.
  z.extend(incidentRecord, {
    nature: longText(messages),
    discovered: line(messages),
    affected: longText(messages),
    signs: longText(messages),
    callback: line(messages),
  });

export const INCIDENT_FIELDS = ['nature', 'discovered', 'affected', 'signs', 'callback'] as const;
