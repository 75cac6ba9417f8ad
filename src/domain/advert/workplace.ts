import { findPlace } from "../places/find-place.ts";
import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import { anyOf } from "../resume/wording.ts";
import type { Advert, Arrangement } from "./advert.ts";
import { cue } from "./cues.ts";
import type { Section, Sentence } from "./sections.ts";
import { DUTY, SEEKING } from "../../vocabulary/advert/cues.ts";
import {
  ARRANGEMENT_SUBJECTS,
  ARRANGEMENT_WORDS,
  BEFORE_PLACE,
  DAYS_AT,
  EXCLUDING,
  HYBRID,
  MANY_SITES,
  ONSITE,
  PART_OF_YEAR,
  REMOTE,
  REMOTE_BY_CHOICE,
  SEAT,
  SITES,
} from "../../vocabulary/advert/workplace.ts";

/** In the order in which they overrule each other: "hybrid remote" is hybrid, and "not remote" is on site. */
const IN_PROSE = [["hybrid", cue(HYBRID)], ["onsite", cue(ONSITE)], ["remote", cue(REMOTE)]] as const;
const AS_VALUE = Object.entries(ARRANGEMENT_WORDS).map(([name, list]) => [name as Arrangement, cue(list)] as const);
const isLarge = cue(MANY_SITES),
  leadsToPlace = cue(BEFORE_PLACE),
  isAboutJob = cue(`${SEEKING}; ${DUTY}; role; position; job; must be`);
const NAMES_THE_WORK = new RegExp(String.raw`\b(?:remote|hybrid) ${anyOf(ARRANGEMENT_SUBJECTS)}\b`, "i");
/** An address with no comma before its city. */
const STREET = /^\d.{2,60} (?:Street|Avenue|Ave|Road|Boulevard|Blvd|Drive|Parkway|Pkwy) (?=\p{L}{3})/iu;
/** A line or a sentence that says no more than "Remote". */
const LONE_WORD = /^(?:fully |100% )?[\p{L}-]+(?: ok| only)?[.!]?$/iu;
const OUR_SITE = new RegExp(
  String.raw`\b(?:[Ii]n|[Aa]t|[Ff]or|[Ff]rom|[Jj]oin|of) (?:our|their|its) (?:(\p{Lu}[\p{L} .,]{2,30}) ${
    anyOf(SITES)
  }\b|(?:new )?${anyOf(SITES)} in (.{3,40}))`,
  "u",
);
/** "Three days a week", unlike "five days a week" and "30 days a year". */
const SOME_DAYS = /\b(?:[1-4]|one|two|three|four)(?: \(\d\))? days?\b(?! (?:a|per|each) (?:year|month))/i;
/** "Two weeks of fully remote work", "work from anywhere for a month". */
const A_WHILE_REMOTE =
  /\b(?:weeks?|months?) of (?:\S+ ){0,2}(?:remote|work)|(?:remote(?:ly)?|anywhere)(?: \w+)? for (?:\S+ ){1,3}(?:days|weeks?|months?)\b(?! (?:a|per|each) week)/i;
const saysWhere = cue(DAYS_AT), seatIn = cue(SEAT);
const HEADER_LINES = 4, SHORT_LINE = 70;
const isPartOfYear = cue(PART_OF_YEAR), isByChoice = cue(REMOTE_BY_CHOICE), excludes = cue(EXCLUDING);

/** Where the work is done. A label or the title counts most, and the employer's own town least. */
export function workplaceOf(sentences: Sentence[], title: string): Pick<Advert, "place" | "arrangement"> {
  const labelled = sentences.filter(({ field }) => field === "place").map(({ text }) => text);
  const header = sentences.slice(0, HEADER_LINES).filter(({ text, section, field, heading }) =>
    section === "opening" && (heading === 0 || !text.endsWith(".")) && field !== "place" && text.length <= SHORT_LINE
  )
    .map(({ text }) => text);
  const prose = sentences.filter(({ field }) => !field);

  // "Remote Sensing Analyst" and "Hybrid Cloud Engineer" name the work.
  const notes = [title, ...header].filter((text) => !NAMES_THE_WORK.test(text) && !/[.!]$/.test(text));
  const lone = prose.filter(({ text, section }) => !isAside(section) && LONE_WORD.test(text));
  const arrangement = first([...labelled, ...notes, ...lone.map(({ text }) => text)], arrangementIn) ??
    first(prose.toSorted((a, b) => +isAside(a.section) - +isAside(b.section)), ({ text }) => arrangementInProse(text));

  const place = first(labelled, (text) => placeInValue(text.replace(STREET, ""))) ??
    placeIn(title) ??
    first(prose, ({ text, section }) => isAside(section) || section === "required" ? undefined : siteIn(text)) ??
    first(header, (text) => placeIn(withoutSeat(text))) ??
    first(
      prose,
      ({ text, section }) => !isAside(section) && isAboutJob(text) ? placeAfterCue(withoutSeat(text)) : undefined,
    ) ??
    (arrangement === "remote" ? undefined : first(prose, ({ text }) => townOfEmployer(text)));
  return { ...place && { place }, ...arrangement && { arrangement } };
}

const isAside = (section: Section) => section === "company" || section === "benefit" || section === "physical";

function arrangementInProse(text: string): Arrangement | undefined {
  if (isPartOfYear(text) || A_WHILE_REMOTE.test(text)) return undefined;
  return SOME_DAYS.test(text) && saysWhere(text) ? "hybrid" : IN_PROSE.find(([, says]) => says(text))?.[0];
}

/** "Headquartered in Austin, TX, we are hiring in Denver" without its first place. */
function withoutSeat(text: string): string {
  const seat = seatIn(text), place = seat && findPlace(text.slice(seat.index));
  return seat && place ? text.slice(0, seat.index) + text.slice(seat.index + place.end) : text;
}

/** What a location field says of remote work. */
export function arrangementIn(text: string): Arrangement | undefined {
  if (isByChoice(text)) return "remote";
  return AS_VALUE.find(([, says]) => says(text))?.[0];
}

/** A value may say more than the place: "In person in Leeds, UK". */
function placeInValue(text: string): Place | undefined {
  if (excludes(text)) return undefined;
  const whole = readPlace(text);
  return whole?.city && !/\b(?:in|or|and) /i.test(whole.city) ? whole : placeIn(text) ?? whole;
}

/** A small employer says where it is only once. The seat of a large one says nothing about the job. */
function townOfEmployer(text: string): Place | undefined {
  const place = leadsToPlace(text) && !isLarge(text) ? placeAfterCue(text) : undefined;
  return place?.city ? place : undefined;
}

function siteIn(text: string): Place | undefined {
  const named = OUR_SITE.exec(text)?.slice(1).find(Boolean);
  return named ? placeIn(`in ${named}`) : undefined;
}

function placeAfterCue(text: string): Place | undefined {
  const lead = leadsToPlace(text);
  const named = lead && text.slice(lead.index + lead[0].length).trim().slice(0, 60);
  if (named) return placeIn(`in ${named}`);
  const place = placeIn(text);
  return place?.city && /\b(?:in|our) \p{Lu}[\p{L} .]{2,30}, \p{Lu}/u.test(text) ? place : undefined;
}

function placeIn(text: string): Place | undefined {
  const found = findPlace(text);
  if (!found) return undefined;
  // "Patient Coordinator-Evansville, IN", unlike "Winston-Salem, NC".
  if (/ .*-/.test(found.city ?? "")) {
    return placeIn(text.slice(found.start + found.city!.lastIndexOf("-") + 1, found.end));
  }
  const { start: _start, end: _end, ...place } = found;
  return place;
}

function first<Item, Found>(items: Item[], find: (item: Item) => Found | undefined): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}
