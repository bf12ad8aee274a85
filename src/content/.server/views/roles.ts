import { applySlugs } from '../../../i18n/addresses.ts';
import { formatDay, isOver } from '../../../i18n/dates.ts';
import { fill } from '../../../i18n/fill.ts';
import { toPlainText } from '../../../schemas/content/plain-text.ts';
import type { Content } from '../../kinds/content.ts';
import type { Role } from '../../../schemas/content/markdown.ts';
import { describeOrganisation } from './structured-data.ts';

const EMPLOYMENT_TYPES = {
  'full-time': 'FULL_TIME',
  'part-time': 'PART_TIME',
  contract: 'CONTRACTOR',
  temporary: 'TEMPORARY',
  internship: 'INTERN',
};

export function toRoleSummary({ pages, language }: Content, role: Role, now: number) {
  const { id, title, description, place, employment, closes } = role;
  const labels = pages.role;
  const facts = [
    place,
    employment && labels.employment[employment],
    closes && fill(labels.closes, { date: formatDay(closes, language.locale) }),
  ].filter((fact) => fact !== undefined);
  const wasOverWhenBuilt = Boolean(closes && isOver(closes, now));
  const href = applySlugs(`/careers/${id}`, language.slugs);
  return { id, href, title, description, closes, facts, wasOverWhenBuilt };
}
export type RoleSummary = ReturnType<typeof toRoleSummary>;

export const listRoles = (content: Content, now: number): RoleSummary[] =>
  content.roles
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .map((role) => toRoleSummary(content, role, now));

/** Only for a real role that is open, since search engines show it as a vacancy. */
export function buildJobPostings(content: Content, role: Role, now: number): object[] {
  const { title, date, closes, place, employment, sample, draft, body } = role;
  if (sample || draft || content.site.sample || (closes && isOver(closes, now))) return [];
  const { street, postalCode, city } = content.site.office;
  const address =
    !place || place === city
      ? { streetAddress: street, postalCode, addressLocality: city }
      : { addressLocality: place };
  return [
    {
      '@type': 'JobPosting',
      title,
      // Search engines read this one as HTML.
      description: `${role.description}\n${toPlainText(body)}`
        .trim()
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;'),
      datePosted: date,
      validThrough: closes && `${closes}T23:59:59`,
      employmentType: employment && EMPLOYMENT_TYPES[employment],
      hiringOrganization: describeOrganisation(content),
      jobLocation: {
        '@type': 'Place',
        address: { '@type': 'PostalAddress', ...address, addressCountry: 'DK' },
      },
    },
  ];
}
