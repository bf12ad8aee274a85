import { fill } from '~/i18n/fill';
import type { CareersPage } from '~/schemas/content/pages/careers';
import type { CareersValues } from '~/schemas/forms/careers';
import type { Mail } from '../draft/links';

export function composeApplication(
  { phone, ...values }: CareersValues,
  copy: CareersPage['form']['mail'],
  roleTitle?: string,
): Mail {
  const letter = fill(copy.letter, { ...values, applicantPhone: phone });
  return {
    subject: copy.subject,
    body: roleTitle ? `${fill(copy.role, { role: roleTitle })}\n\n${letter}` : letter,
  };
}
