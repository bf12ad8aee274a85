import * as z from 'zod/mini';
import { storedText as text } from './forms/stored.ts';

export const RULES = ['nis2', 'gdpr', 'dora'] as const;
export type Rule = (typeof RULES)[number];

/** What is stored under `incident_notes`. Open tabs hold this format: keep reading it. */
export const incidentRecord = z.object({
  nature: text,
  discovered: text,
  affected: text,
  signs: text,
  callback: text,
  /** Both times are as a `datetime-local` field gives them. */
  discoveredAt: text,
  classifiedAt: text,
  rules: z.catch(z.array(z.enum(RULES)), () => []),
});

export type IncidentRecord = z.infer<typeof incidentRecord>;
export type Clock = Pick<IncidentRecord, 'discoveredAt' | 'classifiedAt' | 'rules'>;
