import { useForceUpdate } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Button } from '~/components/button';
import { SiteLink } from '~/components/site-link';
import { isOver } from '~/i18n/dates';
import { fill } from '~/i18n/fill';
import type { FormLabels } from '~/schemas/content/forms';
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
  labels: CareersPage['form'];
  sharedLabels: FormLabels;
  roles?: Role[];
}

const isClosed = (role?: Role): boolean => Boolean(role?.closes && isOver(role.closes, Date.now()));

export function CareersForm({ to, labels, sharedLabels, roles = [] }: Props): ReactNode {
  const { labels: fieldLabels, hints } = labels;
  const findRole = (wanted: string | null) => roles.find(({ id }) => id === wanted);
  const mail = useMailForm({
    id: 'careers',
    to,
    labels: sharedLabels,
    schema: (_, messages) => careersSchema(messages, labels.errors),
    stored: storedApplication,
    parameters: ['role'],
    fromLink(query) {
      const asked = findRole(query.get('role'));
      return asked && { role: asked.id };
    },
    compose: (values) => composeApplication(values, labels.mail, findRole(values.role)?.title),
    opened: labels.opened,
    clearOnSuccess: true,
  });
  const role = findRole(mail.answers.role);
  const noticeId = fieldId(mail.id, 'role');
  const rerender = useForceUpdate();

  function apply(): void {
    if (!isClosed(role)) return mail.open();
    // The role may have closed since the last render, so render again to show the notice.
    rerender();
    focusField(noticeId);
  }

  return (
    <MailForm
      mail={mail}
      label={labels.title}
      fields={FIELDS}
      reminder={labels.attachCv}
      onValid={apply}
    >
      {role && (
        <LinkedAnswer
          id={noticeId}
          isError={isClosed(role)}
          dropLabel={labels.role.drop}
          onDrop={() => mail.change('role', '')}
        >
          {fill(labels.role[isClosed(role) ? 'closed' : 'applying'], { role: role.title })}
        </LinkedAnswer>
      )}
      <LineField
        of={mail}
        name="fullName"
        label={fieldLabels.fullName}
        need="required"
        autoComplete="name"
      />
      <LineField
        of={mail}
        name="linkedinProfile"
        label={fieldLabels.linkedinProfile}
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
        label={fieldLabels.phone}
        need="required"
        type="tel"
        inputMode="tel"
        autoComplete="tel"
      />
      <TextField
        of={mail}
        name="shortBio"
        label={fieldLabels.shortBio}
        hint={hints.shortBio}
        need="required"
        rows={6}
      />
      <p className={text.small}>
        <span>{`${labels.privacy} `}</span>
        <SiteLink href="/privacy-policy">{labels.privacyLink}</SiteLink>
      </p>
      <Button type="submit" disabled={mail.submitting} arrow={!mail.submitting}>
        {mail.submitting ? labels.submitting : labels.submit}
      </Button>
    </MailForm>
  );
}
