import type { Span } from "../document.ts";
import { gazetteer, placeKey } from "./gazetteer.ts";
import type { Place } from "./place.ts";
import { readPlace } from "./read-place.ts";

const WORD = String.raw`(?:(?:St|Ft|Mt)\.|(?:\p{Lu}\.){2,3}|\p{Lu}[\p{L}\p{M}'’-]{0,24})`;
const NAME = String.raw`${WORD}(?: (?:(?:am|upon|de|del|la|le|sur|en) )?${WORD}){0,3}`;
const NAMES = new RegExp(
  String.raw`(?<![\p{L}\p{N}@/.])${NAME}(?:(?: \d{5})? ?, ?${NAME}){0,3}|\p{sc=Han}{2,16}`,
  "gu",
);
const BEFORE_A_LONE_NAME = /(?:^|[\t\n|•·,:：(–—-]|\d{4}|\b(?:in|near|at|à|en)) *$/i;
const AFTER_A_LONE_NAME = /^(?: *(?:$|[\t\n|•·,.;()–—\d-])| (?:area|office)\b)/;
/** Degrees and licences that follow a name and spell a state's code: "Dana Cole, MD". */
const ALSO_CREDENTIALS = new Set(["MD", "MA", "MS", "PA", "DC", "PE", "SA"]);

/** The first place that a line names. Stricter than `readPlace`, since most capitalised words are not places. */
export function findPlace(text: string): (Place & Span) | undefined {
  for (const match of text.matchAll(NAMES)) {
    const parts = [...match[0].matchAll(/[^, ][^,]*/g)].map((part) => ({
      start: match.index + part.index,
      end: match.index + part.index + part[0].trimEnd().length,
    }));
    for (let last = parts.length - 1; last >= 0; last--) {
      const found = placeEndingAt(text, parts.slice(0, last + 1));
      if (found) return found;
    }
  }
  return undefined;
}

function placeEndingAt(text: string, parts: Span[]): (Place & Span) | undefined {
  const end = parts.at(-1)?.end ?? 0;
  let best: (Place & Span) | undefined;
  // Each part to the left is taken only while it says more: "Acme, Austin, TX" starts at Austin.
  for (const part of parts.toReversed()) {
    const start = part.end === end ? part.start : startOfTown(text, part);
    const place = readPlace(text.slice(start, end));
    if (!place || (best && (best.city || (!place.city && place.region === best.region)))) continue;
    best = { ...place, start, end };
  }
  return best && isBelievable(text, best) ? best : undefined;
}

/** "Mercy Hospital San Diego" ends in a known city, which is then all of the town's name. */
function startOfTown(text: string, part: Span): number {
  const name = text.slice(part.start, part.end);
  const words = [...name.matchAll(/[^ ]+/g)];
  const known = words.find((word) => gazetteer().cities.has(placeKey(name.slice(word.index))));
  const isSuburb = known === words[1] && /^(?:north|south|east|west|new) /i.test(name);
  return part.start + (known && !isSuburb ? known.index : 0);
}

function isBelievable(text: string, place: Place & Span): boolean {
  const written = text.slice(place.start, place.end);
  const after = text.slice(place.end, place.end + 12);
  const isKnownCity = gazetteer().cities.has(placeKey(place.city ?? ""));
  if (!written.includes(",")) {
    if (/^[A-Z]{2,3}$/.test(written) && !/^(?:UK|USA?|UAE|NYC)$/.test(written)) return false;
    if (place.city && !isKnownCity) return /^ \d{5}\b/.test(after);
    return BEFORE_A_LONE_NAME.test(text.slice(Math.max(0, place.start - 12), place.start)) &&
      AFTER_A_LONE_NAME.test(after);
  }
  const before = text.slice(Math.max(0, place.start - 40), place.start);
  return isKnownCity || !ALSO_CREDENTIALS.has(written.slice(-3).trim()) || /^,? \d{5}\b/.test(after) ||
    !place.city?.includes(" ") || /\d|\bin $/.test(before);
}
