import * as z from 'zod/mini';
import type { CareersPage } from '../content/pages/careers.ts';
import { line, longText, required, type FieldMessages } from './fields.ts';
import { tidyLinkedin } from './linkedin.ts';
import { storedText } from './stored.ts';

/** A shared link carries a long tail of tracking parameters. */
const PASTED_ADDRESS_LIMIT = 2000;

export const careersSchema = (messages: FieldMessages, errors: CareersPage['form']['errors']) =>
  z.object({
    fullName: line(messages).check(required(errors.fullName)),
    linkedinProfile: z.pipe(
      z.pipe(
        line(messages, PASTED_ADDRESS_LIMIT).check(required(errors.linkedinProfile)),
        z.transform(tidyLinkedin),
      ),
      z.string(errors.linkedinInvalid),
    ),
    phone: line(messages).check(required(errors.phone)),
    shortBio: longText(messages).check(required(errors.shortBio)),
    role: z.string(),
  });

export const storedApplication = z.object({
  fullName: storedText,
  linkedinProfile: storedText,
  phone: storedText,
  shortBio: storedText,
  /** The id of an open role, or nothing for an open application. */
  role: storedText,
});

export type CareersValues = z.infer<ReturnType<typeof careersSchema>>;
