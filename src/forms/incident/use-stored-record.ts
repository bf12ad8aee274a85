import { useEffect } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { incidentRecord } from '~/schemas/incident-record';
import { readRecord, writeRecord } from './storage';

/** Fills the form from the tab's storage, and keeps the storage up to date from then on. */
export function useStoredRecord({ getValues, setValue, subscribe }: UseFormReturn): void {
  useEffect(() => {
    for (const [name, stored] of Object.entries<string | string[]>(readRecord())) {
      const typed: string | string[] = getValues(name) || '';
      if (typed.length === 0) setValue(name, stored);
      // Typed before scripts arrived, into a field that could not yet show the stored notes.
      else if (
        typeof typed === 'string' &&
        !name.endsWith('At') &&
        !typed.includes(String(stored))
      ) {
        setValue(name, `${stored} ${typed}`);
      }
    }
    const save = () => writeRecord(incidentRecord.parse(getValues()));
    save();
    return subscribe({ formState: { values: true }, callback: save });
  }, [getValues, setValue, subscribe]);
}
