import { fill } from '~/i18n/fill';
import type { Action } from '~/schemas/content/fields';
import type { DeadlineInput, GivenTime } from '~/schemas/incident-record';
import type { DeadlineLabels } from './labels';
import { scheduleOf, type Deadline, type ParsedTime } from './deadlines';
import { formatMoment, formatSpan } from './time-text';

export interface LocalNow {
  now: number;
  timeZone: string;
  locale: string;
}

export interface TimeText {
  /** The formatted time, or the raw input if it is invalid. */
  value: string;
  message: string;
  isFault: boolean;
}

export interface DeadlineText {
  title: string;
  description: string;
  due: Date;
  moment: string;
  remaining: string;
  isOverdue: boolean;
  where: Action;
}

/**
 * Every text about the deadlines. The page and the downloaded file share it, so that they cannot
 * differ.
 */
interface ScheduleText {
  discoveredAt: TimeText;
  classifiedAt: TimeText;
  deadlines: DeadlineText[];
  /** Further duties, such as telling the people affected. */
  duties: string[];
  notes: string[];
}

function describe({ report, classifiedLate }: Deadline, labels: DeadlineLabels): string {
  if (classifiedLate) return labels.classifiedLate;
  // These deadlines count from an earlier report, which is assumed to be submitted at its own
  // deadline.
  const assumptions: Partial<Record<Deadline['report'], string>> = {
    nis2Final: labels.finalReports.nis2,
    doraIntermediate: labels.latestCase,
    doraFinal: labels.finalReports.dora,
  };
  return [labels.reports[report].description, assumptions[report]].filter(Boolean).join(' ');
}

export function composeSchedule(
  input: DeadlineInput,
  labels: DeadlineLabels,
  { now, timeZone, locale }: LocalNow,
): ScheduleText {
  const { discoveredAt, classifiedAt, regulations, deadlines } = scheduleOf(input, now, timeZone);

  function timeText({ time, fault, remark }: ParsedTime, typed: GivenTime): TimeText {
    if (fault)
      return { value: `${typed.date} ${typed.time}`.trim(), message: labels[fault], isFault: true };
    const value = time ? formatMoment(time, timeZone, locale) : '';
    return { value, message: remark ? fill(labels[remark], { time: value }) : '', isFault: false };
  }

  function deadlineText(deadline: Deadline): DeadlineText {
    const { regulation, report, due } = deadline;
    const left = due.getTime() - now;
    return {
      title: `${labels.rules[regulation].name}: ${labels.reports[report].title}`,
      description: describe(deadline, labels),
      due,
      moment: formatMoment(due, timeZone, locale),
      remaining: fill(left < 0 ? labels.overdue : labels.left, { time: formatSpan(left, locale) }),
      isOverdue: left < 0,
      where: labels.rules[regulation].report,
    };
  }

  return {
    discoveredAt: timeText(discoveredAt, input.discoveredAt),
    classifiedAt: timeText(classifiedAt, input.classifiedAt),
    deadlines: deadlines.map(deadlineText),
    duties: [
      ...(regulations.includes('nis2') && regulations.includes('dora')
        ? [labels.doraReplacesNis2]
        : []),
      ...regulations.map((regulation) => labels.alsoTell[regulation]),
    ],
    notes: [...regulations.map((regulation) => labels.rules[regulation].note), labels.guidance],
  };
}
