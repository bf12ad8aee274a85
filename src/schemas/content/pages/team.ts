import * as z from 'zod';
import { hero } from '../artwork.ts';
import { email, phone } from '../contact-fields.ts';
import {
  certifications,
  closing,
  draft,
  pageMeta,
  pageSlug,
  sample,
  text,
  image,
  link,
  type Resolved,
} from '../fields.ts';

const member = z.strictObject({
  name: text.meta({ isShared: true }),
  role: text,
  bio: text.optional(),
  image: image.optional(),
  phone: phone.optional(),
  email: email.optional(),
  linkedin: link.optional(),
  sample,
});

const group = z.strictObject({
  title: text,
  description: text.optional(),
  size: z.enum(['large', 'medium', 'small']).optional().meta({ title: 'Size of the cards' }),
  members: z.array(member),
});

export const teamPage = z.strictObject({
  draft,
  meta: pageMeta,
  slug: pageSlug,
  hero,
  profileLabel: text,
  members: z.array(member).default([]).meta({ title: 'People' }),
  groups: z
    .array(group)
    .default([])
    .meta({ hint: 'Only if you want people under headings, such as Management.' }),
  additional: z.strictObject({ count: text, label: text, sample }).optional(),
  certifications,
  closing: closing.optional(),
});

export type TeamPage = Resolved<typeof teamPage>;

export type Member = TeamPage['members'][number];

/** Everyone on the page, in a group or not. */
export const listMembers = <Person>(team?: {
  members: Person[];
  groups: { members: Person[] }[];
}) => (team ? [team, ...team.groups].flatMap(({ members }) => members) : []);
