import type { SiteSettings } from '../../schemas/content/site.ts';

/** The settings, with the company's own number and address where they name none. */
export const getHotline = ({ hotline = {}, phones, emails }: SiteSettings) => ({
  phone: hotline.phone ?? phones.primary,
  email: hotline.email ?? emails.primary,
  /** The number to try when nobody answers. */
  fallback: phones.fallback,
  hours: hotline.hours,
  /** What to do outside the hours, as a whole sentence, since another may follow it. */
  otherwise: hotline.otherwise?.replace(/(?<![.!?…]["'”’»«)]?)$/, '.'),
});
export type Hotline = ReturnType<typeof getHotline>;
