import { fromAbsolute, parseDateTime, toZoned, type ZonedDateTime } from '@internationalized/date';
import type { GivenTime } from '~/schemas/incident-record';

/** The moment that a time names, if it names one. Without a zone of its own, it is in `timeZone`. */
export function toMoment(
  { date, time, zone, isRepeat }: GivenTime,
  timeZone: string,
): ZonedDateTime | undefined {
  if (!date || !time) return undefined;
  try {
    const local = parseDateTime(`${date}T${time}`);
    return toZoned(local, zone || timeZone, isRepeat ? 'later' : 'compatible');
  } catch {
    return undefined;
  }
}

/** A moment as the fields hold it, to the minute. */
export function givenTimeAt(moment: number, zone: string): GivenTime {
  const zoned = fromAbsolute(moment, zone);
  const [date = '', time = ''] = zoned.toString().slice(0, 'YYYY-MM-DDTHH:mm'.length).split('T');
  const given = { date, time, zone, isRepeat: false };
  return { ...given, isRepeat: toMoment(given, zone)?.offset !== zoned.offset };
}

/** The same moment on the clocks of another zone. A time that had no zone is taken to be in it. */
export function inZone(given: GivenTime, zone: string): GivenTime {
  const moment = given.zone && zone ? toMoment(given, zone) : undefined;
  return moment ? givenTimeAt(moment.toDate().getTime(), zone) : { ...given, zone };
}
