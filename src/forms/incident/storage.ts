import { incidentRecord, type IncidentRecord } from '~/schemas/incident-record';

const KEY = 'incident_notes';

export const EMPTY_RECORD = incidentRecord.parse({});

export function readRecord(): IncidentRecord {
  try {
    return incidentRecord.parse(JSON.parse(sessionStorage.getItem(KEY) ?? '{}'));
  } catch {
    return EMPTY_RECORD;
  }
}

/** Keeps the notes for as long as the tab is open. Empty notes leave nothing behind. */
export function writeRecord(record: IncidentRecord): void {
  try {
    if (Object.values(record).every((value) => value.length === 0)) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // Blocked or full: the notes are still on the page, and can be downloaded.
  }
}
