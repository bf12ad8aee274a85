import type { ReactNode } from 'react';
import { get, useWatch } from 'react-hook-form';
import { Caution } from './caution';
import type { MailFormState } from './use-mail-form';

/** Warns that the draft lacks what has been typed since. A cleared form has changed nothing. */
export function OutdatedDraft({
  mail,
  fields,
}: {
  mail: MailFormState;
  fields: readonly string[];
}): ReactNode {
  const answers: unknown[] = useWatch({ control: mail.form.control, name: fields });
  const differs = fields.some(
    (name, index) => String(answers[index] ?? '') !== String(get(mail.drafted, name) ?? ''),
  );
  return (
    <div aria-live="polite">
      {differs && answers.some(Boolean) && <Caution>{mail.copy.draft.outdated}</Caution>}
    </div>
  );
}
