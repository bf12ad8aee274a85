import { Group } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Button } from '~/components/button';
import text from '~/theme/text.module.css';
import { useMailFormContext } from '../mail-form';
import type { IncidentCopy } from './compose';
import { EMPTY_RECORD } from './storage';

function download(content: string): void {
  // The byte-order mark and CRLF are for Notepad, which may be all that is at hand.
  const file = new Blob(['\uFEFF', content.replace(/\r?\n/g, '\r\n')], {
    type: 'text/plain;charset=utf-8',
  });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: 'incident-notes.txt',
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function NotesActions({
  copy,
  fileText,
}: {
  copy: IncidentCopy['notes'];
  fileText: () => string;
}): ReactNode {
  const { form, submitting, discardDraft } = useMailFormContext();
  const { getValues, setValue, subscribe } = form;
  // A slip of the thumb must not cost the notes, so erasing can be undone until the next change.
  const [erased, setErased] = useState<FieldValues>();
  useEffect(
    () => subscribe({ formState: { values: true }, callback: () => setErased(undefined) }),
    [subscribe],
  );

  function setAll(values: FieldValues): void {
    for (const [name, value] of Object.entries(values)) setValue(name, value);
  }

  function erase(): void {
    const before = structuredClone(getValues());
    setAll(EMPTY_RECORD);
    form.clearErrors();
    discardDraft();
    setErased(before);
  }

  return (
    <div data-needs-scripts>
      <Group gap="sm">
        <Button type="submit" disabled={submitting} arrow>
          {copy.submit}
        </Button>
        <Button variant="outline" onClick={() => download(fileText())}>
          {copy.download}
        </Button>
        <Button variant="outline" onClick={erased ? () => setAll(erased) : erase}>
          {erased ? copy.undo : copy.erase}
        </Button>
      </Group>
      <p role="status" className={text.small}>
        {erased ? copy.erased : ''}
      </p>
    </div>
  );
}
