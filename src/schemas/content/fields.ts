import * as z from 'zod';
import type { IconPaths, Picture } from '../media.ts';

/**
 * The fields that point at something else. The content reader builds them from what is on disk, so
 * that one pass finds a misspelt icon or service together with every other fault.
 */
export interface References {
  icon: z.ZodType<IconPaths, string>;
  image: z.ZodType<Picture, string>;
  link: z.ZodType<string, string>;
  serviceId: z.ZodType<string, string>;
  categoryId: z.ZodType<string, string>;
  questionId: z.ZodType<string, string>;
  /** The name of someone in the team. */
  member: z.ZodType<string, string>;
}

/** Text in which the page fills in the named `{placeholders}`; those of site.yaml are filled already. */
export function template(...names: string[]) {
  return z
    .string()
    .trim()
    .min(1)
    .superRefine((value, context) => {
      for (const [, name = ''] of value.matchAll(/\{(\w+)\}/g)) {
        if (names.includes(name)) continue;
        context.addIssue({
          code: 'custom',
          message: `Unknown placeholder {${name}}`,
          params: { placeholder: name, allowed: names },
        });
      }
    });
}

export const text = template();

const WHOLE_NUMBER = 'Write a whole number, in digits only';

// Every YAML value is read as text, so that 0800 and +45 stay as typed. These two convert.
export const integer = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^-?\d{1,15}$/, WHOLE_NUMBER)
      .transform(Number),
  ],
  WHOLE_NUMBER,
);
export const flag = z.union([z.boolean(), z.stringbool()], 'Write true or false');

export const slug = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use small letters, digits and hyphens');

export const serviceLine = z.enum(['awareness', 'defensive', 'offensive']);
export type ServiceLine = z.infer<typeof serviceLine>;

/** Marks a fictional entry, which the launch check refuses to publish. */
export const sample = flag.optional();

export function list<Item extends z.ZodType>(item: Item) {
  return z.array(item).min(1);
}

/** An object of required texts, such as the labels of a form. */
export function texts<const Name extends string>(...names: Name[]) {
  const shape = Object.fromEntries(names.map((name) => [name, text]));
  return z.strictObject(shape as Record<Name, typeof text>);
}

export const keywords = z.array(text).default([]);
export const pageMeta = z.strictObject({ title: text, description: text, keywords });

export const heading = z.strictObject({ eyebrow: text, title: text, lead: text.optional() });
export type Heading = z.infer<typeof heading>;

export const point = texts('title', 'description');
export type Point = z.infer<typeof point>;

export const iconPoint = (refs: References) => point.extend({ icon: refs.icon });

export const action = (refs: References) => z.strictObject({ label: text, href: refs.link });
export type Action = z.infer<ReturnType<typeof action>>;

/** A row of buttons, which may be deleted. */
export const actions = (refs: References) => z.array(action(refs)).default([]);

export const closing = (refs: References) =>
  z.strictObject({ title: text, lead: text, actions: actions(refs) });
export type Closing = z.infer<ReturnType<typeof closing>>;

export const certification = (refs: References) =>
  z.strictObject({
    label: text,
    description: text.optional(),
    image: refs.image.optional(),
    sample,
  });
export type Certification = z.infer<ReturnType<typeof certification>>;

export const notice = texts('title', 'message');
export type Notice = z.infer<typeof notice>;
