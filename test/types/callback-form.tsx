import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { LineField, TextField } from '~/forms/fields/fields';
import { MailForm } from '~/forms/mail-form/mail-form';
import { SENDER_FIELDS, SenderFields } from '~/forms/fields/sender-fields';
import { useMailForm } from '~/forms/mail-form/use-mail-form';
import type { FormLabels } from '~/schemas/content/forms';
import { line, longText, required, senderFields } from '~/schemas/forms/fields';
import { storedSender, storedText } from '~/schemas/forms/stored';

// `npm run typecheck` reads this file, and test/component/added-form.test.tsx runs it.

const FIELDS = [...SENDER_FIELDS, 'topic', 'details'] as const;

const useCallbackForm = (labels: FormLabels) =>
  useMailForm({
    id: 'callback',
    to: 'post@holm.test',
    labels,
    stored: z.object({ ...storedSender, topic: storedText, details: storedText }),
    schema: (typed) =>
      z.object({
        ...senderFields(labels),
        topic: line(labels).check(required('Topic is required')),
        details:
          typed.topic === 'Other' ? longText(labels).check(required('Say more')) : longText(labels),
      }),
    compose: ({ name, topic, details }) => ({ subject: topic, body: `${name}: ${details}` }),
    opened: { title: 'Opened', message: 'Send it.' },
  });

/** A developer's own form, with none of the optional settings. */
export function CallbackForm({ labels }: { labels: FormLabels }): ReactNode {
  const mail = useCallbackForm(labels);
  return (
    <MailForm mail={mail} label="Call me" fields={FIELDS}>
      <SenderFields of={mail} />
      <LineField of={mail} name="topic" label="Topic" need="required" />
      <TextField of={mail} name="details" label="Details" rows={3} />
      <button type="submit" disabled={mail.submitting}>
        Send
      </button>
    </MailForm>
  );
}

/** The type check fails if one of these names is accepted. @public */
export function MisspeltForm({ labels }: { labels: FormLabels }): ReactNode {
  const mail = useCallbackForm(labels);
  return (
    // @ts-expect-error The schema has no such field.
    <MailForm mail={mail} label="Call me" fields={['topic', 'detials']}>
      {/* @ts-expect-error Without its form, the name could not be checked. */}
      <LineField name="topic" label="Topic" />
      {/* @ts-expect-error The schema has no such field. */}
      <LineField of={mail} name="topik" label="Topic" />
      {/* @ts-expect-error The schema has no such field. */}
      <TextField of={mail} name="detials" label="Details" rows={3} />
    </MailForm>
  );
}
