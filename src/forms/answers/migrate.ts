import { pickParams } from './query';
import { readStored, store } from './tab-storage';

// A tab that stays open across a deploy holds the formats of earlier releases. Only this file knows them.

/** The query parameters that each form read while its whole query was stored. */
const PARAMETERS = {
  contact: ['service', 'topic'],
  careers: ['role'],
  quote: ['service'],
  incident: [],
};

/** A time was one text, such as `2026-03-27T13:05`, in whatever zone the device was in. */
function splitTimes(notes: unknown): boolean {
  const record = Object(notes);
  const names = ['discoveredAt', 'classifiedAt'].filter((name) => typeof record[name] === 'string');
  for (const name of names) {
    const [date, time = ''] = record[name].split('T');
    record[name] = { date, time };
  }
  return names.length > 0;
}

/** Rewrites what earlier releases stored in today's format, and leaves all else as it is. */
export function migrateStoredAnswers(): void {
  const notes = readStored('incident_notes');
  if (splitTimes(notes)) store('incident_notes', notes);

  const progress = Object(readStored('incident_progress'));
  if (splitTimes(progress.drafted)) store('incident_progress', progress);

  for (const [form, parameters] of Object.entries(PARAMETERS)) {
    const query = readStored(`${form}_query`);
    if (typeof query !== 'string' || !query.startsWith('?')) continue;
    store(`${form}_query`, pickParams(query, parameters) || undefined);
  }
}
