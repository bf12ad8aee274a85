import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { SiteLink } from '~/components/site-link';
import type { FormsCopy } from '~/schemas/content/forms';
import type { CareersPage } from '~/schemas/content/pages/careers';
import { careersSchema } from '~/schemas/forms/careers';
import text from '~/theme/text.module.css';
import { LineField, TextField } from '../fields';
import { MailForm } from '../mail-form';
import { useMailForm } from '../use-mail-form';
import { composeApplication } from './compose';

const FIELDS = ['fullName', 'linkedinProfile', 'phone', 'shortBio'];

interface Props {
  to: string;
  copy: CareersPage['form'];
  shared: FormsCopy;
}

export function CareersForm({ to, copy, shared }: Props): ReactNode {
  const { labels, hints } = copy;
  const mail = useMailForm({
    id: 'careers',
    to,
    copy: shared,
    schema: () => careersSchema(shared, copy.errors),
    compose: (values) => composeApplication(values, copy.mail),
    opened: copy.opened,
    clearOnSuccess: true,
  });

  return (
    <MailForm mail={mail} label={copy.title} fields={FIELDS} reminder={copy.attachCv}>
      <LineField name="fullName" label={labels.fullName} need="required" autoComplete="name" />
      <LineField
        name="linkedinProfile"
        label={labels.linkedinProfile}
        hint={hints.linkedinProfile}
        need="required"
        inputMode="url"
        autoComplete="url"
        autoCapitalize="none"
        spellCheck={false}
      />
      <LineField
        name="phone"
        label={labels.phone}
        need="required"
        type="tel"
        inputMode="tel"
        autoComplete="tel"
      />
      <TextField
        name="shortBio"
        label={labels.shortBio}
        hint={hints.shortBio}
        need="required"
        rows={6}
      />
      <p className={text.small}>
        <span>{`${copy.privacy} `}</span>
        <SiteLink href="/privacy-policy">{copy.privacyLink}</SiteLink>
      </p>
      <Button type="submit" disabled={mail.submitting} arrow={!mail.submitting}>
        {mail.submitting ? copy.submitting : copy.submit}
      </Button>
    </MailForm>
  );
}
