import { LESS_THAN, MONTH_UNITS, NO_EXPERIENCE, NUMBER_WORDS, YEAR_UNITS } from "../../vocabulary/columns.ts";
import { hasAny, isAny } from "./words.ts";

const LONGEST_CAREER_MONTHS = 70 * 12;
const LONGEST_CELL = 100;
const NUMBERS = NUMBER_WORDS.split(" ");
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBERS.join("|")})\\b`, "g");
const AMOUNT = String.raw`(\d*[.,]?\d+(?:e[+-]?\d+)?)\s*\+?\s*`;
/** A few words, an amount, perhaps the top of its range, its unit, and the rest. */
const LENGTH = new RegExp(
  String.raw`^([\p{L}\s~<>≥:]*)${AMOUNT}(?:(?:[-–—]|to|or|bis)\s*${AMOUNT})?(\p{L}*)(.*)$`,
  "su",
);
const AND_MONTHS = /^[\s.,&]*(?:and |und |et |y )?(\d+)\s*(\p{L}+)/u;

/**
 * The months in "18 months", "3 yrs 6 months", "2,5" or "1.2E+01". Of a range, the least is taken. A bare number counts
 * in `unit`. Undefined for anything else, such as "#DIV/0!" or "since 2019".
 */
export function monthsIn(cell: string, unit: "years" | "months"): number | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  if (isAny(cell, NO_EXPERIENCE)) return 0;
  const text = cell.toLowerCase().replace(NUMBER_WORD, (word) => String(NUMBERS.indexOf(word)));
  const [, before = "", amount, , word = "", rest = ""] = LENGTH.exec(text) ?? [];
  const named = isAny(word, YEAR_UNITS) ? "years" : isAny(word, MONTH_UNITS) ? "months" : undefined;
  if (!amount || (!named && !/^(?:or more|plus|\.)?$/.test(word + rest))) return undefined;
  if (before.includes("<") || hasAny(before, LESS_THAN)) return 0;

  const [, more, moreUnit = ""] = AND_MONTHS.exec(rest) ?? [];
  const extra = named === "years" && isAny(moreUnit, MONTH_UNITS) ? Number(more) : 0;
  const months = Math.round(Number(amount.replace(",", ".")) * ((named ?? unit) === "years" ? 12 : 1)) + extra;
  return months <= LONGEST_CAREER_MONTHS ? months : undefined;
}
