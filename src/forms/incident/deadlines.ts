import { fromAbsolute, parseDateTime, toZoned, type ZonedDateTime } from '@internationalized/date';
import type { EmergencyPage } from '~/schemas/content/pages/emergency';
import { RULES, type Clock, type Rule } from '~/schemas/incident-record';

export interface Deadline {
  rule: Rule;
  report: keyof EmergencyPage['deadlines']['reports'];
  due: Date;
  /** It runs from an earlier submission, here taken to be made at its own last moment. */
  latestCase: boolean;
}

type Fault = 'invalid' | 'future' | 'classifiedEarly';

export interface Schedule {
  discovered?: Date;
  deadlines: Deadline[];
  faults: { discoveredAt?: Fault; classifiedAt?: Fault };
}

/** Hours are elapsed hours. A month is a calendar month in the zone, ending on its last day at most. */
function limitsOf(rule: Rule, aware: ZonedDateTime, classified?: ZonedDateTime): Deadline[] {
  const limit = (report: Deadline['report'], due: ZonedDateTime, latestCase = false): Deadline => ({
    rule,
    report,
    due: due.toDate(),
    latestCase,
  });
  const day = aware.add({ hours: 24 });
  const threeDays = aware.add({ hours: 72 });

  if (rule === 'gdpr') return [limit('gdprNotification', threeDays)];
  if (rule === 'nis2') {
    return [
      limit('nis2Warning', day),
      limit('nis2Notification', threeDays),
      limit('nis2Final', threeDays.add({ months: 1 }), true),
    ];
  }
  const afterClassifying = classified?.add({ hours: 4 });
  const initial = afterClassifying && afterClassifying.compare(day) < 0 ? afterClassifying : day;
  const intermediate = initial.add({ hours: 72 });
  return [
    limit('doraInitial', initial),
    limit('doraIntermediate', intermediate, true),
    limit('doraFinal', intermediate.add({ months: 1 }), true),
  ];
}

/** An hour that occurs twice is read as the first, which gives the earlier deadline. */
function read(typed: string, now: ZonedDateTime): { time?: ZonedDateTime; fault?: Fault } {
  if (!typed) return {};
  try {
    const time = toZoned(parseDateTime(typed), now.timeZone);
    return time.compare(now) > 0 ? { fault: 'future' } : { time };
  } catch {
    return { fault: 'invalid' };
  }
}

/** Every deadline of the chosen rules, the soonest first. */
export function scheduleOf(clock: Clock, now: number, timeZone: string): Schedule {
  const present = fromAbsolute(now, timeZone);
  const discovered = read(clock.discoveredAt, present);
  let classified = clock.rules.includes('dora') ? read(clock.classifiedAt, present) : {};
  if (discovered.time && classified.time && classified.time.compare(discovered.time) < 0) {
    classified = { fault: 'classifiedEarly' };
  }

  const aware = discovered.time;
  const rules = RULES.filter((rule) => clock.rules.includes(rule));
  return {
    discovered: aware?.toDate(),
    deadlines: (aware ? rules.flatMap((rule) => limitsOf(rule, aware, classified.time)) : []).sort(
      (first, second) => first.due.getTime() - second.due.getTime(),
    ),
    faults: { discoveredAt: discovered.fault, classifiedAt: classified.fault },
  };
}
