import { useEffect } from 'react';
import { INCIDENT_FIELDS } from '~/schemas/forms/incident';
import { incidentRecord } from '~/schemas/incident-record';
import { useArrival } from '../memory';
import type { MailFormState } from '../use-mail-form';
import { readRecord, writeRecord } from './storage';

/** Fills the form from the tab's storage, and keeps the storage up to date from then on. */
export function useStoredRecord({ id, form }: MailFormState): void {
  const { getValues, setValue, subscribe } = form;

  useArrival(id, (_, first) => {
    // Later on the form's memory is the newer of the two, since a full storage falls behind.
    if (!first) return;
    const stored = readRecord();
    const typed = incidentRecord.parse(getValues());
    for (const [name, value] of Object.entries(stored)) {
      if (!getValues(name)?.length) setValue(name, value);
    }
    // Typed before scripts arrived, into a field that could not yet show the stored notes.
    for (const name of INCIDENT_FIELDS) {
      if (typed[name] && !typed[name].includes(stored[name]))
        setValue(name, `${stored[name]} ${typed[name]}`);
    }
  });

  useEffect(() => {
    const save = () => writeRecord(incidentRecord.parse(getValues()));
    save();
    return subscribe({ formState: { values: true }, callback: save });
  }, [getValues, subscribe]);
}
