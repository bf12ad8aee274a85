import * as z from 'zod/mini';

/** A form's raw values, valid or not. */
export type Answers = Record<string, unknown>;

// Each answer is read by itself, so that one damaged value does not cost the rest.
export const storedText = z.catch(z.string(), '');
export const storedList = z.catch(z.array(z.string()), () => []);

/**
 * The Encrypt checkbox: `['yes']` or empty. It is stored with the answers, so that no reload or
 * link can untick it.
 */
export const storedEncryption = { encrypt: storedList };

export const storedSender = {
  name: storedText,
  email: storedText,
  company: storedText,
  phone: storedText,
};

export const storedProgress = z.catch(
  z.partial(
    z.object({
      step: z.string(),
      /** The answers as they were submitted, from which the draft is written. */
      drafted: z.record(z.string(), z.unknown()),
      /** The form was cleared on success, and Edit has not filled it again. */
      cleared: z.boolean(),
      /** The values from before a link prefilled the form, for undoing that. Cleared once it is used. */
      beforeLinks: z.record(z.string(), z.unknown()),
    }),
  ),
  {},
);

export type Progress = z.infer<typeof storedProgress>;
