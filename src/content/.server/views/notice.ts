import { createHash } from 'node:crypto';
import { parseDate } from '@internationalized/date';
import { isOver } from '../../../i18n/dates.ts';
import type { Content } from '../../kinds/content.ts';

const getEndOfDay = (day: string): number =>
  parseDate(day).add({ days: 1 }).toDate('Europe/Copenhagen').getTime();

interface Notice {
  id: string;
  label: string;
  text: string;
  link?: string;
  /** The label of the dismiss button. Without it, the notice cannot be dismissed. */
  dismiss?: string;
  endsAt?: number;
}

/** The site-wide notice, unless it has expired. Before launch, it is the "not launched" notice. */
export function getNotice(
  { site, ui }: Content,
  contents: Content[],
  now: number,
): Notice | undefined {
  if (site.launched === false)
    return { label: ui.notice.label, id: 'not-launched', text: ui.notLaunched };
  if (!site.notice) return undefined;
  const { text, link, lastDay } = site.notice;
  if (lastDay && isOver(lastDay, now)) return undefined;
  // The id remembers a dismissal. It is the same in every language, and changes with the notice.
  const versions = JSON.stringify(contents.map((content) => content.site.notice));
  const id = createHash('sha256').update(versions).digest('hex').slice(0, 8);
  return { ...ui.notice, id, text, link, endsAt: lastDay ? getEndOfDay(lastDay) : undefined };
}
