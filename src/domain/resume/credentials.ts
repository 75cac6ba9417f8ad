import { SCHOOL_WORDS } from "../../vocabulary/mentions/claim-words.ts";
import * as words from "../../vocabulary/resume/credentials.ts";
import { gazetteer, placeKey } from "../places/gazetteer.ts";
import type { Place } from "../places/place.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import { type Dates, findDates } from "./dates.ts";
import { type Line, tidy, wordsIn } from "./lines.ts";
import { monthNumber } from "./periods.ts";
import { blanked, spanAt, spansAt } from "./spans.ts";
import { anyOf, ByLetters, entries, letterKey, wordsOf } from "./wording.ts";

const MOST_CERTIFICATIONS = 40, MOST_PLACES = 8, LONGEST_PLACE = 3;
const EXPIRY = new RegExp(
  `(?:(?<![a-z])${anyOf(words.EXPIRES)}|^[ ,(–-]*${anyOf(words.UNTIL)})(?: on| in)?[ .:]{0,3}`,
  "i",
);
const YEARS = ["one", "two", "three", "four", "five"];
const LASTS = new RegExp(`\\b(?:valid|good) (?:for )?(\\d|${YEARS.join("|")}) y(?:ea)?rs?\\b`, "i");
/** "Master Electrician (previously Journeyman, 2010-2016)". */
const OF_AN_EARLIER = /\b(?:previously|formerly) (?:an? )?\p{Lu}/u;
const EXPIRES_AT_END = new RegExp(`(?:^|[(, ])${anyOf(`${words.EXPIRES}; ${words.ISSUED}`)}[ .:)]*$`, "i");
const COLUMNS = ByLetters.of(`${words.COLUMNS}; ${words.EXPIRES}; ${words.ISSUED}`);
const NOT_IN_FORCE = wordsOf(words.NOT_IN_FORCE), CREDENTIAL_WORD = wordsOf(words.CREDENTIAL_WORDS);
const LICENSING = wordsOf(words.LICENSING);
/** Except after a town, in brackets of its own, or before a licence's number. */
const DOUBTFUL_CODE = new RegExp(String.raw`(?<!\p{Ll}, |\()\b${anyOf(words.DOUBTFUL_CODES)}\b(?! ?#| \d{4})`, "gu");
const PART_OF_NUMBER = /\bID\b(?=\W*\d)|\b[A-Z]{2}(?=\d{4})/g;
const SCHOOL = anyOf(SCHOOL_WORDS);
const NAMES_SCHOOL = new RegExp(`${SCHOOL} of(?: \\p{Lu}\\p{L}+){1,3}|(?:\\p{Lu}\\p{L}+ ){1,3}${SCHOOL}`, "giu");

const ISSUED_IN = new Map(
  Object.entries(words.ISSUERS_BY_PLACE).flatMap(([place, bodies]) => entries(bodies).map((body) => [body, place])),
);
/** Five digits or more that are no postcode, sum, date or standard, with the letters and marks that issuers add. */
export const LICENCE_NUMBER =
  /(?:#|\b(?:No|no|PIN|ID|number)\b[.:]?) ?:? ?(?=[A-Z.-]{0,4}\d[\dA-Z.-]{3})|\b[A-Z]{1,4}\.?\d{5}|\b\d\d[A-Z]\d{4}[A-Z]\b|(?<![\d$£€,+]|\d\.)\b\d{6,10}\b/;

/** A range beside a certificate may be that of the course for it, unless it is a term of whole years. */
export type Ranges = "all" | "terms";

export function isCredential({ kind }: Skill): boolean {
  return kind === "licence" || kind === "certificate";
}

/**
 * Whether the last day that the words after a credential give is past. Nothing, if they give none.
 *
 * @param options.ranges Which ranges of dates end on that day too.
 */
export function hasRunOut(remark: string, { asOf, ranges }: { asOf: string; ranges?: Ranges }): boolean | undefined {
  const label = EXPIRY.exec(remark), lasts = label ? undefined : LASTS.exec(remark)?.[1];
  const issued = lasts && findDates(remark)[0];
  if (issued && !issued.to) {
    const years = Number(lasts) || YEARS.indexOf(lasts.toLowerCase()) + 1;
    return monthNumber(issued.from, 12)! + years * 12 < (monthNumber(asOf) ?? 0);
  }
  if (!label && (!ranges || OF_AN_EARLIER.test(remark))) return undefined;
  // After such a label "03/21" is a month, as it is on a card.
  const written = label
    ? remark.slice(label.index + label[0].length).replace(/^(\d\d?)\/(\d\d)(?![\d/])/, "$1/20$2")
    : remark;
  const [date] = findDates(written);
  const last = label
    ? date?.start === 0 && (date.to ?? date.from)
    : date && (ranges === "all" || isTerm(date)) && date.to;
  const month = last && monthNumber(last, 12);
  return month ? month < (monthNumber(asOf) ?? 0) : undefined;
}

/** From a month to the same month two or more years on, which few courses take and most cards last. */
function isTerm({ from, to = "" }: Dates): boolean {
  return from.length > 4 && from.slice(4, 7) === to.slice(4, 7) && parseInt(to) - parseInt(from) >= 2;
}

/** The states, provinces and countries that the words around a licence name. */
export function placesIn(wording: string, { amongLicences = false } = {}): Place[] {
  const plain = amongLicences || LICENSING.test(wording) ? wording : wording.replace(DOUBTFUL_CODE, ",");
  const names = plain.replace(NAMES_SCHOOL, ",").replace(PART_OF_NUMBER, "").replace(/\b([A-Z])\.([A-Z])\./g, "$1$2")
    .match(
      /\p{Lu}\p{L}+(?: (?:of )?\p{Lu}\p{L}+)*/gu,
    );
  const places = new Set<Place>();
  for (const name of (names ?? []).map((one) => one.split(" "))) {
    for (let at = 0; at < name.length; at++) {
      for (let length = Math.min(LONGEST_PLACE, name.length - at); length > 0; length--) {
        const place = placeNamed(name.slice(at, at + length).join(" "));
        if (!place) continue;
        places.add(place);
        at += length - 1;
        break;
      }
    }
  }
  return [...places].slice(0, MOST_PLACES);
}

export const isPlace = (name: string): boolean => placeNamed(name) !== undefined;

function placeNamed(name: string): Place | undefined {
  const { regions, countries } = gazetteer(), key = placeKey(ISSUED_IN.get(name) ?? name);
  // A code counts only in capitals, as "In" and "Or" are words.
  return key.length <= 3 && name !== name.toUpperCase() ? undefined : (regions.get(key) ?? countries.get(key))?.[0];
}

interface Resume {
  /** Every mention of a licence or certificate, and those of them that the applicant has. */
  credentials: Mention[];
  held: Mention[];
  dates: Dates[];
  asOf: string;
}

/** What the resume lists under such a heading, in its own words, then the credentials that it names elsewhere. */
export function findCertifications(lines: Line[], { credentials, held, dates, asOf }: Resume): string[] {
  const listed = lines.filter((line) => line.section === "certifications").slice(0, MOST_CERTIFICATIONS * 3);
  const wordings = listed.map((line) => wordingOf(line, dates));
  // Where dates have lines of their own, so has the issuer, after the certificate's name.
  const hasIssuerLines = listed.some((line, i) => !wordings[i] && line.headingEnd === undefined);
  const named = new Set<string>();
  const items = listed.flatMap((line, i) => {
    const here = spansAt(credentials, line), wording = wordings[i] ?? "";
    const isIssuer = hasIssuerLines && wordings[i - 1] && !line.bullet && !line.afterGap &&
      !CREDENTIAL_WORD.test(wording);
    if (new Set(here.map(({ skill }) => skill.id)).size > 1 || wordsIn(wording).length > 16) return [];
    const isLapsed = here.length ? !spanAt(held, line) : NOT_IN_FORCE.test(line.text) || hasRunOut(line.text, { asOf });
    if (line.text.includes("\t") && line.text.split("\t").every((cell) => COLUMNS.has(cell))) return [];
    if (!wording || isLapsed || (isIssuer && !spanAt(credentials, line))) return [];
    // A correction of this list can take away only what it names in full.
    if (here[0] && !here[0].isInPlace) named.add(here[0].skill.id);
    return [wording];
  });
  const others = held.filter(({ skill }) => !named.has(skill.id)).map(({ skill }) => skill.displayName);
  return [...Map.groupBy([...items, ...others], letterKey).values()].flatMap((same) => same.slice(0, 1))
    .slice(0, MOST_CERTIFICATIONS);
}

function wordingOf(line: Line, dates: Dates[]): string {
  const cuts = spansAt(dates, line).map(({ start, end }) => ({
    start: Math.max(0, start - line.start),
    end: end - line.start,
  }));
  const undated = blanked(line.text, cuts).slice(Math.max(0, (line.headingEnd ?? 0) - line.start));
  const wording = tidy(undated.replace(/^[^:]{0,30}(?:tions|cates|[cs]es):/i, "").replace(EXPIRES_AT_END, ""));
  return /\p{L}{2}/u.test(wording) ? wording : "";
}
