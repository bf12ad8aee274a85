import type { References } from '../../../schemas/content/fields.ts';
import type { Site } from '../../../schemas/content/site.ts';
import { faultAt, type Source } from '../read/source.ts';
import type { Fault } from './faults.ts';

/**
 * Tidies the notice's link, or takes it out of a language in which it leads nowhere. What that
 * returns is a fault only if every language returns it.
 */
export function settleNoticeLink(
  { notice }: Site,
  source: Source,
  link: References['link'],
): Fault[] {
  if (!notice?.link) return [];
  const { data, error } = link.safeParse(notice.link);
  notice.link = data;
  return error?.issues.map(({ message }) => faultAt(source, ['notice', 'link'], message)) ?? [];
}
