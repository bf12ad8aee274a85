import * as z from 'zod/mini';
import { line, longText, type FieldMessages } from './fields.ts';

export const incidentSchema = (messages: FieldMessages) =>
  z.object({
    nature: longText(messages),
    discovered: line(messages),
    affected: longText(messages),
    signs: longText(messages),
    callback: line(messages),
  });

export type IncidentValues = z.infer<ReturnType<typeof incidentSchema>>;

export const INCIDENT_FIELDS = ['nature', 'discovered', 'affected', 'signs', 'callback'] as const;
