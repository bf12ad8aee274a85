import * as z from 'zod';
import type { Font, IconPaths, Picture } from '../media.ts';
import type { MarkdownNode } from './plain-text.ts';
import type { PublicKey } from './public-key.ts';

export type Reference =
  | 'icon'
  | 'image'
  | 'font'
  | 'link'
  | 'menuLink'
  | 'noticeLink'
  | 'markdown'
  | 'publicKey'
  | 'service'
  | 'category'
  | 'question'
  | 'member'
  | 'feature'
  | 'download';

declare module 'zod' {
  interface GlobalMeta {
    /** What the text names, or is written in. The schema leaves it to the pipeline's resolver. */
    refersTo?: Reference;
    /** Extra placeholders that the page fills in at runtime. Those of site.yaml work in every text. */
    placeholders?: string[];
    /** The value is one text for all languages, or one for each under its code. */
    isTranslated?: boolean;
    /** What the editor shows below the field. Its label is `title`, or else made from its name. */
    hint?: string;
    /** The editor's control, where neither the type nor `refersTo` tells. */
    control?: 'flag' | 'date' | 'promises' | 'slug' | 'order';
    /** The text is the same in every language, as a person's name is. */
    isShared?: boolean;
    /** A value of the right shape can still be mistyped. The launch check verifies it as this. */
    verifyAs?: 'email' | 'phone' | 'cvr' | 'webAddress';
    /** If the list's first entry is left out, the section around the list is left out too. */
    leadsSection?: boolean;
  }
}

/** The type that the resolver turns a string into, by its Zod brand. */
interface Branded {
  icon: IconPaths;
  image: Picture;
  font: Font;
  markdown: MarkdownNode[];
  publicKey: PublicKey;
  translated: string;
}

type Resolve<Value> = Value extends { [z.$brand]: infer Brands }
  ? Branded[keyof Brands & keyof Branded]
  : Value extends object
    ? { [Key in keyof Value]: Resolve<Value[Key]> }
    : Value;

/** A schema's value as a page gets it, with its references resolved. */
export type Resolved<Schema extends z.ZodType> = Resolve<z.output<Schema>>;

/** The id is the file's name. */
export type WithId<Schema extends z.ZodType> = Resolved<Schema> & { id: string };

export const text = z.string().trim().min(1);

export const template = (...placeholders: string[]) => text.meta({ placeholders });

const reference = (refersTo: Reference, description: string) =>
  text.meta({ refersTo, description });

export const icon = reference(
  'icon',
  'The name of an outline icon at https://tabler.io/icons',
).brand('icon');
export const image = reference('image', 'A file in src/data/images, or an https address').brand(
  'image',
);
export const link = reference(
  'link',
  'A path such as /contact, or an https:, mailto: or tel: address',
);
/** One that leads nowhere is left out of its menu, so that a page can be deleted in one step. */
export const menuLink = link.meta({ refersTo: 'menuLink' });
export const serviceId = reference('service', 'The name of a file in services, without .yaml');
export const categoryId = reference('category', 'An id in categories.yaml');
export const questionId = reference('question', 'An id in questions.yaml');
export const memberName = reference('member', 'A name in pages/team.yaml');
export const markdown = z.string().meta({ refersTo: 'markdown' }).brand('markdown');

export const translated = (each = text) =>
  z
    .union(
      [
        each,
        z.record(z.string(), each).refine((words) => Object.keys(words).length > 0, 'Write a text'),
      ],
      'Write a text, or one for each language, as "da: text"',
    )
    .meta({ isTranslated: true })
    .brand('translated');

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
export const flag = z
  .union([z.boolean(), z.stringbool()], 'Write true or false')
  .meta({ control: 'flag' });
export const isTrue = (typed: unknown): boolean => flag.safeParse(typed).data === true;

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;
export const slug = z.string().regex(SLUG, 'Use small letters, digits and hyphens');

/** It has no default, so that a page keeps its address until its owner gives it another. */
export const pageSlug = z
  .string()
  .regex(SLUG, 'Use only a to z, digits and hyphens, as in raadgivning-om-nis2')
  .meta({
    control: 'slug',
    title: 'Address',
    hint: 'The last part of the page’s address in this language, such as kontakt.',
    description: 'The last part of the address in this language. Without it, the name of the file',
  })
  .optional();

export const serviceLine = z.enum(['awareness', 'defensive', 'offensive']);
export type ServiceLine = z.infer<typeof serviceLine>;

/** Marks a fictional entry, which the launch check refuses to publish. */
export const sample = flag.optional();

/** A draft is checked, but not published, and every reference to it is left out. */
export const draft = flag.optional();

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

export const iconPoint = point.extend({ icon });

export const action = z.strictObject({ label: text, href: link });
export type Action = Resolved<typeof action>;

/** A row of buttons, which may be deleted. */
export const actions = z.array(action).default([]);

/** A list of links, which may be deleted, as may the pages that they lead to. */
export const links = z.array(z.strictObject({ label: text, href: menuLink })).default([]);

export const closing = z.strictObject({
  title: text,
  lead: text,
  actions: actions.meta({ leadsSection: true }),
});
export type Closing = Resolved<typeof closing>;

const certification = z.strictObject({
  label: text,
  description: text.optional(),
  image: image.optional(),
  sample,
});
export type Certification = Resolved<typeof certification>;

/** A section of badges, which a page may have. */
export const certifications = heading
  .partial({ eyebrow: true })
  .extend({ items: z.array(certification) })
  .optional();

export const notice = texts('title', 'message');
export type Notice = z.infer<typeof notice>;
