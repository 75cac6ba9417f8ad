/** One entry may hold two jobs: "Promoted from Teller to Loan Officer in 2019". */
import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { partsOf } from "../titles/title-parts.ts";
import { type Dates, findDates } from "./dates.ts";
import { tidy } from "./lines.ts";
import { monthNumber } from "./periods.ts";
import type { Role } from "./profile.ts";
import type { FoundRole } from "./roles.ts";
import { spansAt } from "./spans.ts";
import { endsInTitleWord, namesJob } from "./title-words.ts";
import * as words from "../../vocabulary/resume/promotions.ts";
import { MONTH_UNITS, YEAR_UNITS } from "../../vocabulary/resume/roles.ts";
import { anyOf, entries, letterKey } from "./wording.ts";

interface Resume {
  text: string;
  dates: Dates[];
  taxonomy: Taxonomy;
}

/** The words that tell of it. */
interface Promotion extends Span {
  from?: string;
  to?: string;
  /** They are the entry's title: "Teller → Loan Officer". */
  isTitle?: true;
}

const title = (name: string) =>
  String.raw`(?:an? |the )?(?:(?:position|role|post) of )?(?<${name}>[\p{L}\d/&' -]{2,60}?)` +
  String.raw`(?= ${anyOf(words.AFTER_A_TITLE)}\b| [-–—] | *(?:[.,;:(|\t]|$))`;
const PROMOTED = anyOf(words.PROMOTED), WHEN = String.raw`(?: (?:in|after|within) [\w ]{4,20}?)?`;
/** Each opens its sentence, as other people's promotions do not: "Coached an aide who was promoted to nurse". */
const OPENING = String.raw`(?<=^[ •*-]*|[.;(|\t,–—-] ?)(?:${anyOf(words.BEFORE_PROMOTED)} ){0,3}`;
const TELLINGS = [
  `${OPENING}${PROMOTED}${WHEN} to ${title("to")} from ${title("from")}`,
  `${OPENING}${anyOf(words.STARTED)} as ${title("from")}[^\\n]{0,60}?\\b${PROMOTED}${WHEN} to ${title("to")}`,
  `${OPENING}${PROMOTED}${WHEN}(?= (?:from|to) )(?: from ${title("from")}(?: \\([^()]*\\))?)?(?:${WHEN} to ${
    title("to")
  })?`,
].map((pattern) => new RegExp(pattern, "imu"));
const MAY_TELL = new RegExp(PROMOTED, "i");
const IN_A_TITLE = new RegExp(`^(?<from>.+?),? (?:→|-?>|then|later|${PROMOTED} to|to) (?<to>.+)$`, "i");
const AFTER_OWN_TITLE = new RegExp(`[ ,(–—-]*\\b${PROMOTED} from .*`, "i");
const NUMBERS = entries(words.NUMBERS);
const TIME_TAKEN = new RegExp(
  String.raw`\b(?:after|within|in) (?:\w+ ){0,2}?(\d\d?|an?|${anyOf(words.NUMBERS)}) (?:(${anyOf(YEAR_UNITS)})|${
    anyOf(MONTH_UNITS)
  })\b`,
  "i",
);

/** A line that opens like this is about the job above it. */
export const TELLS_OF_PROMOTION = new RegExp(`^(?:${PROMOTED} from|${anyOf(words.STARTED)} as) `, "i");

/** Parts an entry at its promotion. Where no date is told, the title says that it was not held all along. */
export function withPromotions(roles: FoundRole[], resume: Resume): FoundRole[] {
  const { taxonomy } = resume;
  return roles.flatMap((one) => {
    const told = one.role.start ? promotionIn(one, resume) : undefined;
    if (!told) return one;
    const role = told.from && told.to ? withEmployer(one.role, taxonomy) : one.role;
    const titles = titlesOf(role, { told, taxonomy });
    if (!titles) return one;
    const { from, to, other } = titles, { title: _, ...rest } = role;
    const isListed = roles.some((near) =>
      near !== one && !!other && isSameWork(near.role.title ?? "", other, taxonomy)
    );
    const date = dateIn(told, { role, resume }) ??
      (isListed || !from ? undefined : dateByTimeTaken(told, { role, resume }));
    if (date === undefined) {
      const isOtherWork = told.from && !isListed && !isSameWork(told.from, to, taxonomy);
      return isOtherWork ? { ...one, role: { title: `${to} (promoted from ${told.from})`, ...rest } } : one;
    }
    if (!isWithin(date, role) || (isListed && other === to)) return one;
    const headingOf = (title?: string) => title === other ? { start: told.start, end: told.end } : one.heading;
    // The description goes with the later job.
    return [
      { ...one, role: { title: to, ...rest, start: date }, heading: headingOf(to) },
      { ...one, role: { ...from && { title: from }, ...rest, end: date }, heading: headingOf(from), start: one.end },
    ];
  });
}

/** Where the titles are told below, a lone phrase in the heading that is none names the employer. */
function withEmployer(role: Role, taxonomy: Taxonomy): Role {
  const { title, ...rest } = role;
  return title && !role.employer && !namesJob(title, taxonomy) ? { employer: title, ...rest } : role;
}

/** The title before and after, and which of them the entry's heading lacks. Nothing if it has neither. */
function titlesOf(
  { title = "" }: Role,
  { told, taxonomy }: { told: Promotion; taxonomy: Taxonomy },
): { from?: string; to: string; other?: string } | undefined {
  const own = title.replace(AFTER_OWN_TITLE, ""), { from, to = own } = told;
  if (!own || told.isTitle) return to ? { from, to } : undefined;
  const halves = own.split(/ ?\/ ?/), later = halves.findIndex((half) => isSameWork(half, to, taxonomy));
  if (told.to && halves.length === 2 && later >= 0) return { from: from ?? halves[1 - later], to: halves[later]! };
  if (isSameWork(own, to, taxonomy) && letterKey(own) !== letterKey(from ?? "") && (from || !isRankAbove(to, own))) {
    return { from, to: own, other: from };
  }
  return isSameWork(own, from ?? own, taxonomy) ? { from: own, to, other: to } : undefined;
}

/** "Senior Buyer" is not the "Buyer" of the heading. */
function isRankAbove(title: string, other: string): boolean {
  return title.length > other.length && letterKey(title).includes(letterKey(other));
}

function promotionIn({ role, heading, start, end }: FoundRole, { text, taxonomy }: Resume): Promotion | undefined {
  const joined = IN_A_TITLE.exec(role.title?.replace(TELLS_OF_PROMOTION, "") ?? "")?.groups;
  if (joined && !/ to$/.test(partsOf(role.title!)[0] ?? "") && Object.values(joined).every(endsInTitleWord)) {
    return { ...heading, ...joined, isTitle: true };
  }
  const entry = text.slice(start, end);
  for (const pattern of MAY_TELL.test(entry) ? TELLINGS : []) {
    const match = pattern.exec(entry);
    if (!match) continue;
    const [from, to] = [match.groups?.from, match.groups?.to].map((one) =>
      one && tidy(one.slice(0, findDates(one)[0]?.start)).replace(/^./, (letter) => letter.toUpperCase())
    );
    if (!(from ?? to) || ![from, to].every((one) => !one || namesJob(one, taxonomy))) continue;
    const rest = entry.slice(match.index + match[0].length).search(/[.;]\s|\n|$/);
    return { from, to, start: start + match.index, end: start + match.index + match[0].length + rest };
  }
  return undefined;
}

function isSameWork(one: string, other: string, taxonomy: Taxonomy): boolean {
  const [a, b] = [one, other].map((title) => taxonomy.readTitle(title).families[0]);
  return (!!a && a === b) || letterKey(one) === letterKey(other) ||
    (!other.includes(" ") && letterKey(one).endsWith(letterKey(other) || "?"));
}

/** "Joined as a clerk in 2015" repeats the start, and does not date the promotion. */
function dateIn(told: Promotion, { role, resume }: { role: Role; resume: Resume }): string | undefined {
  const verb = told.start + resume.text.slice(told.start, told.end).search(MAY_TELL);
  return told.isTitle ? undefined : spansAt(resume.dates, { start: verb, end: told.end })
    .findLast(({ from, to }) => !to || from !== role.start)?.from;
}

function dateByTimeTaken(told: Span, { role, resume }: { role: Role; resume: Resume }): string | undefined {
  const [, count, isYears] = TIME_TAKEN.exec(resume.text.slice(told.start, told.end)) ?? [];
  if (!count) return undefined;
  const months = (Number(count) || NUMBERS.indexOf(count.toLowerCase()) + 1 || 1) * (isYears ? 12 : 1);
  const month = monthNumber(role.start!, 7)! + months, year = String(Math.floor(month / 12));
  return role.start!.length > 4 ? `${year}-${String(month % 12 + 1).padStart(2, "0")}` : year;
}

function isWithin(date: string, { start = "", end = "" }: Role): boolean {
  return date.slice(0, start.length) > start.slice(0, date.length) &&
    date.slice(0, end.length) <= end.slice(0, date.length);
}
