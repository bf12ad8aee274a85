import * as z from 'zod';
import { hero } from '../artwork.ts';
import {
  certifications,
  draft,
  list,
  notice,
  pageMeta,
  pageSlug,
  point,
  template,
  text,
  texts,
  type Resolved,
} from '../fields.ts';
import { iconSection, section } from './section.ts';

const ANSWERS = ['fullName', 'linkedinProfile', 'phone', 'shortBio'] as const;

// {phone} is the company's own number in all content, so the applicant's has another name.
const IN_LETTER = ['fullName', 'linkedinProfile', 'applicantPhone', 'shortBio'];

const letter = template(...IN_LETTER).superRefine((value, context) => {
  for (const name of IN_LETTER.filter((answer) => !value.includes(`{${answer}}`))) {
    context.addIssue({ code: 'custom', message: `Add {${name}}, or that answer is lost` });
  }
});

export const careersPage = z.strictObject({
  draft,
  meta: pageMeta,
  slug: pageSlug,
  hero: hero.extend({ action: text.optional() }),
  reasons: iconSection,
  culture: section({ paragraphs: list(text), values: z.array(point).default([]) }),
  certifications,
  nextSteps: section({ items: list(point) }),
  form: texts('title', 'lead', 'submit', 'submitting', 'attachCv', 'privacy', 'privacyLink')
    .extend({
      labels: texts(...ANSWERS),
      hints: texts('linkedinProfile', 'shortBio'),
      errors: texts(...ANSWERS, 'linkedinInvalid'),
      role: z.strictObject({ applying: template('role'), closed: template('role'), drop: text }),
      mail: z.strictObject({ subject: text, letter, role: template('role') }),
      opened: notice,
    })
    .optional(),
});

/** Optional sections are required here, so that a component can index the type for its props. */
export type CareersPage = Required<Resolved<typeof careersPage>>;
