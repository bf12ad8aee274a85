import { fromAbsolute, parseDateTime, toZoned, type ZonedDateTime } from '@internationalized/date';
import type { GivenTime } from '~/schemas/incident-record';

/**
 * Parses a typed date and time, in its own zone or else in `timeZone`. Returns undefined if it is
 * incomplete or invalid.
 */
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

/** Converts a timestamp to the values of the date and time inputs. */
export function toGivenTime(moment: number, zone: string): GivenTime {
  const zoned = fromAbsolute(moment, zone);
  const [date = '', time = ''] = zoned.toString().slice(0, 'YYYY-MM-DDTHH:mm'.length).split('T');
  const given = { date, time, zone, isRepeat: false };
  return { ...given, isRepeat: toMoment(given, zone)?.offset !== zoned.offset };
}

/**
 * Converts a time to another zone. A time without a zone keeps its values, and is given that zone.
 */
export function inZone(given: GivenTime, zone: string): GivenTime {
  const moment = given.zone && zone ? toMoment(given, zone) : undefined;
  return moment ? toGivenTime(moment.toDate().getTime(), zone) : { ...given, zone };
}
