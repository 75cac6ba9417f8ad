/** LinkedIn and Europass lay out everyone's jobs alike, and say by position what other resumes say in words. */
import { readPlace } from "../places/read-place.ts";
import type { Line } from "./lines.ts";
import { monthNumber } from "./periods.ts";
import type { FoundRole } from "./roles.ts";
import { spaces } from "./spans.ts";
import { hasTitleWord, isTitleWord } from "./title-words.ts";
import { KINDS_OF_EMPLOYMENT, MONTH_UNITS, YEAR_UNITS } from "../../vocabulary/resume/roles.ts";
import { anyOf } from "./wording.ts";

const LENGTH = String.raw`(?=\d)(?:(\d\d?) ${anyOf(YEAR_UNITS)})? ?(?:(\d\d?) ${anyOf(MONTH_UNITS)})?`;
const LENGTH_ALONE = new RegExp(`^(?:[^·\\d]{3,24} · )?${LENGTH}$`, "i");
const LENGTH_AFTER_DATES = new RegExp(`[(·] ?${LENGTH}(?<!\\d)(?: *$|\\)| {2})`, "im");
const COPIED_FROM_LINKEDIN = /· \d\d? (?:yrs?|mos?)\b/;
const LOGO_OR_KIND = new RegExp(`^.{1,80} logo$| · ${anyOf(KINDS_OF_EMPLOYMENT)}(?= *$)`, "i");
const DAY = String.raw`\d\d/\d\d/\d{4}`;
const EUROPASS_HEADING = new RegExp(
  String.raw`^(${DAY} [-–] (?:${DAY}|CURRENT|Current))([ \t–-]+[^\n\t,]+, [^\n\t,]+)\n(.*)`,
  "gm",
);

/** The text without what those sites add to a job's heading. Its length is unchanged, so offsets hold for both. */
export function withoutSiteMarks(text: string): string {
  return (COPIED_FROM_LINKEDIN.test(text) ? withoutEchoes(text) : text).replace(EUROPASS_HEADING, europassHeading);
}

/** A profile copied from the browser says each thing twice, the second time for screen readers. */
function withoutEchoes(text: string): string {
  const spoken = (line = "") => line.replace(/ [-–] /, " to ");
  return text.split("\n").map((line, i, lines) => {
    if (spoken(line) === spoken(lines[i - 1])) return spaces(line);
    const half = line.slice(0, line.length >> 1),
      isDoubled = half.length > 3 && [half, spoken(half)].includes(line.slice(half.length));
    return (isDoubled ? half : line).replace(LOGO_OR_KIND, spaces).padEnd(line.length);
  }).join("\n");
}

/** The town follows the dates. Under them, only bold type parts the title from the employer. */
function europassHeading(whole: string, dates: string, town: string, below: string): string {
  if (hasTitleWord(town) || !readPlace(town)?.countryCode || below !== below.toUpperCase()) return whole;
  const words = below.split(" "), first = words.findIndex(isTitleWord);
  const cut = first < 0 || /[\t,–-]/.test(below) ? -1 : words.findIndex((word, i) => i > first && !isTitleWord(word));
  const heading = cut < 0 || /^(?:OF|AND|&|IN|FOR)$/.test(words[cut] ?? "")
    ? below
    : `${words.slice(0, cut).join(" ")}\t${words.slice(cut).join(" ")}`;
  return `${dates}${spaces(town)}\n${heading}`;
}

/**
 * LinkedIn names an employer once, over the whole time spent there. The roles below are its own until they fill that
 * time, whatever town or team stands between them.
 */
export function withSharedEmployers(roles: FoundRole[], { lines, text }: { lines: Line[]; text: string }): FoundRole[] {
  const result = [...roles];
  for (const [i, line] of lines.entries()) {
    const name = lines[i - 1], total = line.text.length < 50 && monthsIn(LENGTH_ALONE.exec(line.text));
    if (!total || !name || name.headingEnd !== undefined || name.bullet || /\d{4}/.test(name.text)) continue;
    const first = roles.findIndex(({ heading }) => heading.end > line.end), latest = roles[first];
    const lasted = latest && monthsIn(LENGTH_AFTER_DATES.exec(text.slice(line.end, latest.heading.end + 32)));
    if (!latest || !lasted) continue;
    const began = (monthNumber(latest.role.start ?? "") ?? 0) + lasted - total;
    for (const [n, one] of roles.slice(first).entries()) {
      const start = monthNumber(one.role.start ?? "") ?? 0;
      if (n > 0 && start < began - 12) break;
      const { title, employer: _, ...dates } = one.role;
      const role = { ...title && { title }, employer: name.text, ...dates };
      result[first + n] = { ...one, role, employer: { start: name.start, end: name.end } };
      if (start <= began + 1) break;
    }
  }
  return result;
}

function monthsIn(length: RegExpExecArray | null): number {
  return Number(length?.[1] ?? 0) * 12 + Number(length?.[2] ?? 0);
}
