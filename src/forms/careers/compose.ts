import { fill } from '~/i18n/fill';
import type { CareersPage } from '~/schemas/content/pages/careers';
import type { CareersValues } from '~/schemas/forms/careers';
import type { Mail } from '../draft/links';

export function composeApplication(
  { phone, ...values }: CareersValues,
  labels: CareersPage['form']['mail'],
  roleTitle?: string,
): Mail {
  const letter = fill(labels.letter, { ...values, applicantPhone: phone });
  return {
    subject: labels.subject,
    body: roleTitle ? `${fill(labels.role, { role: roleTitle })}\n\n${letter}` : letter,
  };
}
