import { findPlace } from "../places/find-place.ts";
import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import type { Advert, Arrangement } from "./advert.ts";
import { cue } from "./cues.ts";
import type { Sentence } from "./sections.ts";
import {
  ARRANGEMENT_WORDS,
  BEFORE_PLACE,
  DUTY,
  HYBRID,
  ONSITE,
  REMOTE,
  REMOTE_SUBJECTS,
  SEEKING,
} from "./vocabulary/cues.ts";

/** In the order in which they overrule each other: "hybrid remote" is hybrid, and "not remote" is on site. */
const IN_PROSE = [["hybrid", cue(HYBRID)], ["onsite", cue(ONSITE)], ["remote", cue(REMOTE)]] as const;
const AS_VALUE = Object.entries(ARRANGEMENT_WORDS).map(([name, list]) => [name as Arrangement, cue(list)] as const);
const leadsToPlace = cue(BEFORE_PLACE), isAboutJob = cue(`${SEEKING}; ${DUTY}; role; position; job; must be`);
const isRemoteSubject = cue(REMOTE_SUBJECTS);
/** An address with no comma before its city. */
const STREET = /^\d.{2,60} (?:Street|Avenue|Ave|Road|Boulevard|Blvd|Drive|Parkway|Pkwy) (?=\p{L}{3})/iu;
/** A line or a sentence that says no more than "Remote". */
const LONE_WORD = /^(?:fully |100% )?[\p{L}-]+(?: ok| only)?[.!]?$/iu;
const HEADER_LINES = 4, SHORT_LINE = 70;

/** Where the work is done. A label or the title counts most; the employer's own address does not count. */
export function workplaceOf(sentences: Sentence[], title: string): Pick<Advert, "place" | "arrangement"> {
  const labelled = sentences.filter(({ field }) => field === "place").map(({ text }) => text);
  const header = sentences.slice(0, HEADER_LINES).filter(({ text, section }) =>
    section === "opening" && text.length <= SHORT_LINE
  )
    .map(({ text }) => text);
  const prose = sentences.filter(({ field }) => !field);

  const place = first(labelled, (text) => readPlace(text.replace(STREET, "")) ?? placeIn(text)) ??
    first([title, ...header], placeIn) ??
    first(prose, ({ text, section }) => section !== "ignored" && isAboutJob(text) ? placeAfterCue(text) : undefined);
  // "Remote Sensing Analyst" and "Hybrid Cloud Engineer" name the work.
  const titleNotes = [title, ...header].flatMap((text) => text.split(/[(),|/]| [-–—] /)).filter((part) =>
    part.trim().split(" ").length === 1 || /^ ?(?:fully|100%) /i.test(part)
  );
  const opensRemote = /^remote /i.test(title) && isRemoteSubject(title)?.index !== "remote ".length;
  const lone = prose.filter(({ text, section }) => section !== "ignored" && LONE_WORD.test(text)).map(({ text }) =>
    text
  );
  const arrangement = first([...labelled, ...titleNotes, ...opensRemote ? [title] : [], ...lone], arrangementIn) ??
    first(prose, ({ text }) => IN_PROSE.find(([, says]) => says(text))?.[0]);
  return { ...place && { place }, ...arrangement && { arrangement } };
}

/** What a location field says of remote work. */
export function arrangementIn(text: string): Arrangement | undefined {
  return AS_VALUE.find(([, says]) => says(text))?.[0];
}

function placeAfterCue(text: string): Place | undefined {
  const lead = leadsToPlace(text);
  if (lead) return placeIn(`in ${text.slice(lead.index + lead[0].length + 1).slice(0, 60)}`);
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
