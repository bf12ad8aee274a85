import { fromAbsolute, toCalendarDateTime } from '@internationalized/date';

const MINUTE_MS = 60_000;

/** "Mon 30 Mar 2026, 14:05 CEST" */
export function formatMoment(moment: Date, timeZone: string): string {
  const parts = new Intl.DateTimeFormat('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
    timeZone,
  }).formatToParts(moment);
  // Put together here, since browsers differ in their commas.
  const { weekday, day, month, year, hour, minute, timeZoneName } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  // Some write "Sept".
  return `${weekday} ${day} ${month?.slice(0, 3)} ${year}, ${hour}:${minute} ${timeZoneName}`;
}

/** The two largest units, rounded down: "2 days 5 hours", "3 hours 20 minutes". */
export function formatSpan(milliseconds: number): string {
  const minutes = Math.floor(Math.abs(milliseconds) / MINUTE_MS);
  const counts = {
    day: Math.floor(minutes / 1440),
    hour: Math.floor(minutes / 60) % 24,
    minute: minutes % 60,
  };
  const units = counts.day ? (['day', 'hour'] as const) : (['hour', 'minute'] as const);
  const spell = (unit: keyof typeof counts) =>
    counts[unit].toLocaleString('en-GB', { style: 'unit', unit, unitDisplay: 'long' });
  return (
    units
      .filter((unit) => counts[unit])
      .map(spell)
      .join(' ') || spell('minute')
  );
}

/** A moment as a `datetime-local` field holds it. */
export const asFieldValue = (now: number, timeZone: string): string =>
  toCalendarDateTime(fromAbsolute(now, timeZone)).toString().slice(0, 'YYYY-MM-DDTHH:mm'.length);
