import type { Span } from "../document.ts";
import { findDegrees } from "../resume/degrees.ts";
import { DEGREES } from "../resume/profile.ts";
import type { DegreeRequirement, Importance } from "./advert.ts";

/** Where the subjects of a degree end, and something else is asked for. */
const AFTER_SUBJECTS = /\b(?:with|plus|and (?:an?|at least|\d)|experience|required|preferred)\b|\d|[;.]/i;
const PLAIN_DEGREE = /\b(?:degree (?:in|from|is|required|preferred)|an? degree(?! of)|college graduate)\b/i;
/** Letters that are a degree only where one is asked for: "a JD", "BS required". */
const LONE_DEGREE =
  /(?<=\b[Aa]n? )[A-Z.]{2,5}(?=$|[,.]| \p{Ll})|^(?:[A-Z.]{2,5}|\p{L}{6,9}'s)(?=\.?$| \(?(?:[Rr]equired|[Pp]referred|from)\b)/u;

/** The lowest degree that will do, and the stretch that names it and its subjects. */
export function degreeIn(text: string, importance: Importance): { degree?: DegreeRequirement; studies?: Span } {
  const named = findDegrees(text), plain = named.length === 0 ? PLAIN_DEGREE.exec(text) : null;
  if (plain) named.push({ level: "bachelor", start: plain.index, end: plain.index + plain[0].length });
  const lone = named.length === 0 ? LONE_DEGREE.exec(text) : null,
    [meant] = lone ? findDegrees(`${lone[0]} degree`) : [];
  if (lone && meant) {
    return {
      degree: { level: meant.level, importance },
      studies: { start: lone.index, end: lone.index + lone[0].length },
    };
  }
  if (named.length === 0) return {};
  const level = DEGREES.find((one) => named.some((mention) => mention.level === one))!;
  const lastEnd = named.at(-1)!.end, stop = text.slice(lastEnd).search(AFTER_SUBJECTS);
  const studies = { start: named[0]!.start, end: stop < 0 ? text.length : lastEnd + stop };
  // Someone who is still studying has no degree to show yet.
  return /\b(?:pursuing|enrolled|working towards?|studying)\b/i.test(text)
    ? { studies }
    : { degree: { level, importance }, studies };
}
