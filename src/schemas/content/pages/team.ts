import * as z from 'zod';
import { closing, heading, pageMeta, point, sample, text, type References } from '../fields.ts';

export const teamPage = (refs: References) => {
  const member = z.strictObject({
    name: text,
    role: text,
    bio: text.optional(),
    image: refs.image.optional(),
    linkedin: refs.link.optional(),
    sample,
  });
  const group = point.extend({ members: z.array(member) });
  return z.strictObject({
    meta: pageMeta,
    hero: heading,
    profileLabel: text,
    leadership: group.optional(),
    managers: group.optional(),
    experts: group.optional(),
    additional: z.strictObject({ count: text, label: text, sample }).optional(),
    closing: closing(refs).optional(),
  });
};

export type TeamPage = z.infer<ReturnType<typeof teamPage>>;

export type Member = NonNullable<TeamPage['experts']>['members'][number];
