import { remembered } from "../text/searching.ts";
import { findPlace } from "../places/find-place.ts";
import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import type { Part } from "./heading-parts.ts";
import { hasTitleWord, isShortTitle, namesOrganisation } from "./title-words.ts";

const LONGEST_PLACE = 32;
const AFTER_NAME = / \(([^()]{2,40})\)$| (?:in|à) (\p{Lu}[\p{L}-]{2,30})$/u;
/** Job boards write "Acme Supply-Dallas, TX". One word before the hyphen may be half of "Winston-Salem". */
const BEFORE_HYPHEN = /^[^ -]+ [^-]+(?=-\p{Lu})/u;
const AFTER_COMPANY = /(?<=公司)\p{sc=Han}{2,4}$/u;

/** The same parts of one line with its places marked, and cut from a name that they end: "Acme Austin, TX". */
export function withPlaces(parts: Part[]): Part[] {
  const result = parts.map((part) => ({ ...part }));
  for (const [i, part] of result.entries()) {
    if (part.kind) continue;
    const trailing = AFTER_NAME.exec(part.text) ?? AFTER_COMPANY.exec(part.text);
    if (trailing && readPlace(trailing[1] ?? trailing[2] ?? trailing[0])) shorten(part, trailing.index);
    // "MA" and "NP" are places only after a town.
    const place = part.joint === "at" || (isShortTitle(part.text) && !mayBeTown(result[i - 1], part))
      ? undefined
      : placeOf(part.text);
    if (!place) continue;
    part.kind = "place";
    const before = result[i - 1];
    if (before && !before.kind && part.joint === "comma" && !place.city) {
      markTown(before, { area: part, place, lead: result[i - 2] });
    }
  }
  return result;
}

const mayBeTown = (before: Part | undefined, { joint, start }: Part): boolean =>
  !!before && (before.kind === "place" || (joint === "comma" && start - before.end <= 2));

const placeOf = remembered((text): Place | undefined => {
  if (text.length > LONGEST_PLACE || hasTitleWord(text) || (/\p{sc=Han}/u.test(text) && namesOrganisation(text))) {
    return undefined;
  }
  // "P.A." ends the name of a practice, and "Siemens USA" has the form of a town in a country.
  const place = text === "P.A." ? undefined : readPlace(text.replace(/\.$/, ""));
  return place?.city && / [A-Z]{2,3}\.?$/.test(text) && !findPlace(text) ? undefined : place;
});

/** Before a state comes a town. Before a country may as well come the employer: "Cook, Alder, France". */
function markTown(part: Part, { area, place, lead }: { area: Part; place: Place; lead?: Part }): void {
  const employer = BEFORE_HYPHEN.exec(part.text)?.[0];
  if (employer && place.region) return shorten(part, employer.length);
  const pair = findPlace(`${part.text}, ${area.text}`);
  // "Bachelor of Science, BS" has the form of a town in the Bahamas.
  if (!pair?.city || / (?:of|in|and) $/.test(part.text.slice(0, pair.start))) return;
  if (pair.start > 0) return shorten(part, pair.start);
  if (hasTitleWord(part.text) || namesOrganisation(part.text)) return;
  const followsEmployer = !!lead && !hasTitleWord(lead.text);
  if (place.region || followsEmployer) part.kind = "place";
}

function shorten(part: Part, length: number): void {
  part.text = part.text.slice(0, length).trimEnd();
  part.end = part.start + part.text.length;
}
