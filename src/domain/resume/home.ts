import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import { findPlace } from "../places/find-place.ts";
import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import { type Line, wordsIn } from "./lines.ts";
import { hasTitleWord, namesOrganisation } from "./title-words.ts";
import { ADDRESS_LABELS, OTHER_PLACE_CUES } from "../../vocabulary/resume/personal.ts";
import { anyOf, wordsOf } from "./wording.ts";

export interface Home {
  place: Place & { span: Span };
  /** All of the address, street included. */
  address: Span;
}

const LABEL = new RegExp(`^${anyOf(ADDRESS_LABELS)}(?: ?: *|(?<=in) )`, "i");
const OTHER_PLACE = wordsOf(OTHER_PLACE_CUES);
const CELL = /(?:(?! {3})[^\t|•·◦♦])+/g;
const POSTCODE_AND_TOWN = /(?:^|, ?)(?:[A-Z]{1,2}-)?\d{4,5} (\p{Lu}[\p{L}-]{2,30}(?: \p{L}{2,20}){0,2})$/u;
/** What is left of "Jo Example, M.S., CCC-SLP" without the name. */
const LETTERS = /^[A-Z]{2,5}(?:, [A-Z]{2,5})*$|^(?:, *(?:[A-Z]{2,5}|[A-Z]{1,5}[.(-][A-Za-z.()-]{1,9}))+$/;
const STREET = /\b(?:street|st|road|rd|avenue|ave|lane|drive|way|court|blvd)\b/i;

/** Where the person lives, going by the lines that hold their contacts. An employer's or a school's town is not it. */
export function findHome(contactLines: Line[]): Home | undefined {
  let best: Home | undefined;
  let followsCue = false;
  for (const line of contactLines) {
    for (const cell of matchesOf(CELL, line.text)) {
      const cue = cell[0].search(OTHER_PLACE), isElsewhere = followsCue && !LABEL.test(cell[0].trim());
      // A label may have a cell to itself, and the places the next one.
      followsCue = cue >= 0 && /(?:locations?|city|cities|:|\bto) *$/i.test(cell[0]);
      if (isElsewhere) continue;
      const own = cue < 0 ? cell[0] : cell[0].slice(0, cue).replace(/[ ,;(–—-]+$/, "");
      const home = homeIn(own, line.start + cell.index);
      if (home?.place.city && home.place.countryCode) return home;
      if (home && best) best.place = { ...home.place, ...best.place };
      best ??= home;
    }
  }
  return best;
}

function homeIn(cell: string, offset: number): Home | undefined {
  const text = cell.trim().replace(LABEL, ""), start = offset + cell.trimEnd().length - text.length;
  const address = { start, end: start + text.length };
  if (!/\p{L}{2}/u.test(text) || (namesOrganisation(text) && !/\d/.test(text) && !/, [A-Z]{2}\.?$/.test(text))) {
    return undefined;
  }
  if (wordsIn(text).length > 12 || hasTitleWord(text.replace(/\d.*/, ""))) {
    const found = findPlace(text);
    if (!found || !/(?:(?:based|living|located|lives) in|[,–—-]) $/i.test(text.slice(0, found.start))) return undefined;
    const { start: from, end: to, ...place } = found, span = { start: start + from, end: start + to };
    return { place: { ...place, span }, address: span };
  }
  const whole = readPlace(text),
    isCredentials = LETTERS.test(text) && !/^(?:UK|USA?|NYC)$/.test(text);
  // "National ID" has the form of a town in Idaho.
  if (isCredentials || /(?<!,) ID\b(?! \d{5}\b)/.test(text)) return undefined;
  if (whole?.city && !STREET.test(whole.city.slice(3))) return { place: { ...whole, span: address }, address };
  const { start: _from, end: _to, ...inner } = findPlace(text) ?? {};
  const city = STREET.test(text.split(",").at(-1) ?? "") ? undefined : POSTCODE_AND_TOWN.exec(text)?.[1];
  const place = Object.keys(inner).length ? inner : whole ?? (city ? { city } : undefined);
  return place && { place: { ...place, span: address }, address };
}
