import * as z from 'zod/mini';
import { storedEncryption, storedText as text } from './forms/stored.ts';

export const REGULATIONS = ['nis2', 'gdpr', 'dora'] as const;
export type Regulation = (typeof REGULATIONS)[number];

/** The values of a date input and a time input, with the time zone that they are in. */
const givenTime = z.object({
  date: text,
  time: text,
  zone: text,
  /** The time is in the second occurrence of the hour that repeats when daylight saving ends. */
  isRepeat: z.catch(z.boolean(), false),
});

const storedTime = z.catch(givenTime, () => givenTime.parse({}));

/** What is stored under `incident_notes`. */
export const incidentRecord = z.object({
  nature: text,
  discovered: text,
  affected: text,
  signs: text,
  callback: text,
  discoveredAt: storedTime,
  classifiedAt: storedTime,
  /** The ticked regulations. */
  rules: z.catch(z.array(z.enum(REGULATIONS)), () => []),
  ...storedEncryption,
});

export type GivenTime = z.infer<typeof givenTime>;
export type IncidentRecord = z.infer<typeof incidentRecord>;
export type DeadlineInput = Pick<IncidentRecord, 'discoveredAt' | 'classifiedAt' | 'rules'>;
