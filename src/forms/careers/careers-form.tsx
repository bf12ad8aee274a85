import { useForceUpdate } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { SiteLink } from '~/components/site-link';
import { isOver } from '~/i18n/dates';
import { fill } from '~/i18n/fill';
import type { FormsCopy } from '~/schemas/content/forms';
import type { CareersPage } from '~/schemas/content/pages/careers';
import { careersSchema, storedApplication } from '~/schemas/forms/careers';
import text from '~/theme/text.module.css';
import { fieldId, focusField } from '../fields/field-state';
import { LineField, TextField } from '../fields/fields';
import { LinkedAnswer } from '../fields/linked-answer';
import { MailForm } from '../mail-form/mail-form';
import { useMailForm } from '../mail-form/use-mail-form';
import { composeApplication } from './compose';

const FIELDS = ['fullName', 'linkedinProfile', 'phone', 'shortBio'] as const;

interface Role {
  id: string;
  title: string;
  /** The last day to apply, as an ISO date. */
  closes?: string;
}

interface Props {
  to: string;
  copy: CareersPage['form'];
  shared: FormsCopy;
  roles?: Role[];
}

const isClosed = (role?: Role): boolean => Boolean(role?.closes && isOver(role.closes, Date.now()));

export function CareersForm({ to, copy, shared, roles = [] }: Props): ReactNode {
  const { labels, hints } = copy;
  const findRole = (wanted: string | null) => roles.find(({ id }) => id === wanted);
  const mail = useMailForm({
    id: 'careers',
    to,
    copy: shared,
    schema: (_, messages) => careersSchema(messages, copy.errors),
    stored: storedApplication,
    parameters: ['role'],
    fromLink(query) {
      const asked = findRole(query.get('role'));
      return asked && { role: asked.id };
    },
    compose: (values) => composeApplication(values, copy.mail, findRole(values.role)?.title),
    opened: copy.opened,
    clearOnSuccess: true,
  });
  const role = findRole(mail.answers.role);
  const noticeId = fieldId(mail.id, 'role');
  const redraw = useForceUpdate();

  function apply(): void {
    if (!isClosed(role)) return mail.open();
    // It may have closed since the page was drawn.
    redraw();
    focusField(noticeId);
  }

  return (
    <MailForm
      mail={mail}
      label={copy.title}
      fields={FIELDS}
      reminder={copy.attachCv}
      onValid={apply}
    >
      {role && (
        <LinkedAnswer
          id={noticeId}
          isError={isClosed(role)}
          dropLabel={copy.role.drop}
          onDrop={() => mail.change('role', '')}
        >
          {fill(copy.role[isClosed(role) ? 'closed' : 'applying'], { role: role.title })}
        </LinkedAnswer>
      )}
      <LineField
        of={mail}
        name="fullName"
        label={labels.fullName}
        need="required"
        autoComplete="name"
      />
      <LineField
        of={mail}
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
        of={mail}
        name="phone"
        label={labels.phone}
        need="required"
        type="tel"
        inputMode="tel"
        autoComplete="tel"
      />
      <TextField
        of={mail}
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
