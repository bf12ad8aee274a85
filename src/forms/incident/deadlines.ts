import { fromAbsolute, type ZonedDateTime } from '@internationalized/date';
import {
  REGULATIONS,
  type DeadlineInput,
  type GivenTime,
  type Regulation,
} from '~/schemas/incident-record';
import type { DeadlineLabels } from './labels';
import { toMoment } from './given-time';

export interface Deadline {
  regulation: Regulation;
  report: keyof DeadlineLabels['reports'];
  due: Date;
  /** DORA's first report, when the incident was classified after the first 24 hours. */
  classifiedLate?: boolean;
}

/** The result of parsing a typed date and time. */
export interface ParsedTime {
  time?: Date;
  fault?: 'invalid' | 'timeMissing' | 'shortYear' | 'future' | 'classifiedEarly';
  /** The time falls in a daylight-saving change, and so occurs twice or not at all. */
  remark?: 'repeatedHour' | 'skippedHour';
}

interface Schedule {
  discoveredAt: ParsedTime;
  classifiedAt: ParsedTime;
  regulations: Regulation[];
  deadlines: Deadline[];
}

/** A browser reads the year `26` as 0026, and `202` as 0202. */
const EARLIEST_YEAR = 2000;

/** Hours are elapsed hours. A month is a calendar month in the zone, ending on its last day at most. */
function computeLimits(
  regulation: Regulation,
  aware: ZonedDateTime,
  classified?: ZonedDateTime,
): Deadline[] {
  const limit = (report: Deadline['report'], due: ZonedDateTime): Deadline => ({
    regulation,
    report,
    due: due.toDate(),
  });
  const day = aware.add({ hours: 24 });
  const threeDays = aware.add({ hours: 72 });

  if (regulation === 'gdpr') return [limit('gdprNotification', threeDays)];
  if (regulation === 'nis2') {
    return [
      limit('nis2Warning', day),
      limit('nis2Notification', threeDays),
      limit('nis2Final', threeDays.add({ months: 1 })),
    ];
  }
  const classifiedLate = classified && classified.compare(day) > 0;
  const fourHours = classified?.add({ hours: 4 });
  const initial = fourHours && (classifiedLate || fourHours.compare(day) < 0) ? fourHours : day;
  const intermediate = initial.add({ hours: 72 });
  return [
    { ...limit('doraInitial', initial), classifiedLate },
    limit('doraIntermediate', intermediate),
    limit('doraFinal', intermediate.add({ months: 1 })),
  ];
}

/** A typed hour that occurs twice is read as the first, which gives the earlier deadline. */
function read(given: GivenTime, now: number, timeZone: string): ParsedTime {
  if (!given.time) return given.date ? { fault: 'timeMissing' } : {};
  const moment = toMoment(given, timeZone);
  if (!moment) return { fault: 'invalid' };
  if (moment.year < EARLIEST_YEAR) return { fault: 'shortYear' };
  const time = moment.toDate();
  if (time.getTime() > now) return { fault: 'future' };
  if (!moment.toString().includes(`T${given.time}`)) return { time, remark: 'skippedHour' };
  const isAmbiguous = toMoment({ ...given, isRepeat: true }, timeZone)?.offset !== moment.offset;
  return isAmbiguous ? { time, remark: 'repeatedHour' } : { time };
}

/** Every deadline of the chosen regulations, the soonest first. */
export function scheduleOf(input: DeadlineInput, now: number, timeZone: string): Schedule {
  const regulations = REGULATIONS.filter((regulation) => input.rules.includes(regulation));
  const discoveredAt = read(input.discoveredAt, now, timeZone);
  let classifiedAt = regulations.includes('dora') ? read(input.classifiedAt, now, timeZone) : {};
  if (discoveredAt.time && classifiedAt.time && classifiedAt.time < discoveredAt.time) {
    classifiedAt = { fault: 'classifiedEarly' };
  }

  const zoned = ({ time }: ParsedTime) => time && fromAbsolute(time.getTime(), timeZone);
  const aware = zoned(discoveredAt);
  const deadlines = aware
    ? regulations.flatMap((regulation) => computeLimits(regulation, aware, zoned(classifiedAt)))
    : [];
  deadlines.sort((first, second) => first.due.getTime() - second.due.getTime());
  return { discoveredAt, classifiedAt, regulations, deadlines };
}
