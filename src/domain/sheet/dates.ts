import { MONTHS } from "../../vocabulary/resume/dates.ts";
import { hasAny } from "./words.ts";

export type DayOrder = "day-first" | "month-first";

const NUMERIC = /^(\d{1,2})([/.-]) ?(\d{1,2})[/.-] ?(\d{4}|\d{2})(?!\d)/;
const YEAR_FIRST = /^(\d{4})(?:[/.年-](\d{1,2})[/.月-](\d{1,2})|(\d{2})(\d{2})$)/;
const SERIAL = /^[2-6]\d{4}(?:[.,]\d+)?$/;

/** Which way round a column writes its dates, where a day past the 12th shows it. */
export function dayOrderOf(cells: readonly string[]): DayOrder | undefined {
  const parts = cells.map((cell) => NUMERIC.exec(cell)).filter((match) => match !== null);
  const dayFirst = parts.some((match) => Number(match[1]) > 12);
  const monthFirst = parts.some((match) => Number(match[3]) > 12);
  return dayFirst === monthFirst ? undefined : dayFirst ? "day-first" : "month-first";
}

function calendarDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  // Any other year is a slip of the finger, or a system's stand-in for no date.
  if (date.getUTCFullYear() <= 1970 || date.getUTCFullYear() >= 2100) return undefined;
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** A cell's day as `YYYY-MM-DD`. Undefined when it is no date, or could be two and `order` does not say which. */
export function readDay(cell: string, order?: DayOrder): string | undefined {
  const yearFirst = YEAR_FIRST.exec(cell)?.slice(1).filter(Boolean).map(Number);
  if (yearFirst) return calendarDay(yearFirst[0]!, yearFirst[1]!, yearFirst[2]!);
  // Spreadsheets count days from 30 December 1899.
  if (SERIAL.test(cell)) return new Date(Date.UTC(1899, 11, 30 + Number.parseInt(cell))).toISOString().slice(0, 10);

  const numeric = NUMERIC.exec(cell);
  if (numeric) {
    const [a, b, year] = [Number(numeric[1]), Number(numeric[3]), Number(numeric[4])];
    const way = order ?? dayOrderOf([cell]) ?? (a === b || numeric[2] === "." ? "day-first" : undefined);
    return way && (way === "day-first" ? calendarDay(year, b, a) : calendarDay(year, a, b));
  }

  const start = cell.slice(0, 60).replace(/\d\d?(?::\d\d)+/, " ");
  const month = MONTHS.findIndex((names) => hasAny(start.replace(/\d/g, " "), names)) + 1;
  const [day, year] = start.match(/\d+/g)?.map(Number) ?? [];
  return month && day && year ? calendarDay(year, month, day) : undefined;
}
