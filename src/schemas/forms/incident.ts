import * as z from 'zod/mini';
import { RULES, type IncidentRecord } from '../incident-record.ts';
import { line, longText, type FieldMessages } from './fields.ts';

export const incidentSchema = (
  messages: FieldMessages,
): z.ZodMiniType<IncidentRecord, IncidentRecord> =>
  z.object({
    // A time that cannot be counted from has its own message, and holds no draft back.
    discoveredAt: z.string(),
    classifiedAt: z.string(),
    rules: z.array(z.enum(RULES)),
    nature: longText(messages),
    discovered: line(messages),
    affected: longText(messages),
    signs: longText(messages),
    callback: line(messages),
  });

export const INCIDENT_FIELDS = ['nature', 'discovered', 'affected', 'signs', 'callback'] as const;
