/** This browser's clock. */

export const TIME_ZONE: string = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** As a `datetime-local` field holds it. */
export const localTime = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** With the offset that holds on that day, which a change of the clocks may make another than today's. */
export function withOffset(typed: string): string {
  const time = new Date(typed), behind = time.getTimezoneOffset();
  const offset = (behind > 0 ? "-" : "+") + new Date(Math.abs(behind) * 60_000).toISOString().slice(11, 16);
  return localTime(time) + typed.slice(16) + offset;
}

/** A time on a day from a date field. Her days begin and end in her own time zone. */
export const instantOn = (date: string | undefined, time: string): string | undefined =>
  date && new Date(`${date}T${time}`).toJSON() ? withOffset(`${date}T${time}`) : undefined;
