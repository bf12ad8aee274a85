import { fromAbsolute, type ZonedDateTime } from '@internationalized/date';
import { RULES, type Clock, type GivenTime, type Rule } from '~/schemas/incident-record';
import type { DeadlinesCopy } from './copy';
import { toMoment } from './given-time';

export interface Deadline {
  rule: Rule;
  report: keyof DeadlinesCopy['reports'];
  due: Date;
  /** DORA's first report, when the incident was classified after the first 24 hours. */
  classifiedLate?: boolean;
}

/** A typed time, as it is understood. */
export interface ParsedTime {
  time?: Date;
  fault?: 'invalid' | 'timeMissing' | 'shortYear' | 'future' | 'classifiedEarly';
  /** The clocks changed at that hour, so it had to be interpreted. */
  remark?: 'repeatedHour' | 'skippedHour';
}

interface Schedule {
  discoveredAt: ParsedTime;
  classifiedAt: ParsedTime;
  rules: Rule[];
  deadlines: Deadline[];
}

/** A browser reads the year `26` as 0026, and `202` as 0202. */
const EARLIEST_YEAR = 2000;

/** Hours are elapsed hours. A month is a calendar month in the zone, ending on its last day at most. */
function computeLimits(rule: Rule, aware: ZonedDateTime, classified?: ZonedDateTime): Deadline[] {
  const limit = (report: Deadline['report'], due: ZonedDateTime): Deadline => ({
    rule,
    report,
    due: due.toDate(),
  });
  const day = aware.add({ hours: 24 });
  const threeDays = aware.add({ hours: 72 });

  if (rule === 'gdpr') return [limit('gdprNotification', threeDays)];
  if (rule === 'nis2') {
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

/** Every deadline of the chosen rules, the soonest first. */
export function scheduleOf(clock: Clock, now: number, timeZone: string): Schedule {
  const rules = RULES.filter((rule) => clock.rules.includes(rule));
  const discoveredAt = read(clock.discoveredAt, now, timeZone);
  let classifiedAt = rules.includes('dora') ? read(clock.classifiedAt, now, timeZone) : {};
  if (discoveredAt.time && classifiedAt.time && classifiedAt.time < discoveredAt.time) {
    classifiedAt = { fault: 'classifiedEarly' };
  }

  const zoned = ({ time }: ParsedTime) => time && fromAbsolute(time.getTime(), timeZone);
  const aware = zoned(discoveredAt);
  const deadlines = aware
    ? rules.flatMap((rule) => computeLimits(rule, aware, zoned(classifiedAt)))
    : [];
  deadlines.sort((first, second) => first.due.getTime() - second.due.getTime());
  return { discoveredAt, classifiedAt, rules, deadlines };
}
