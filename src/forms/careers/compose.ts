import { fill } from '~/i18n/fill';
import type { CareersPage } from '~/schemas/content/pages/careers';
import type { CareersValues } from '~/schemas/forms/careers';
import type { Mail } from '../draft/links';

export function composeApplication(
  { phone, ...values }: CareersValues,
  { subject, letter }: CareersPage['form']['mail'],
): Mail {
  return { subject, body: fill(letter, { ...values, applicantPhone: phone }) };
}
