import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import { searchWords } from "./words.ts";

function parts({ city, region, countryCode }: Place): string[] {
  return Object.entries({ city, region, country: countryCode })
    .flatMap(([part, name]) => name ? [`${part}:${searchWords(name).join("")}`] : []);
}

/** The words by which a person's place is found: as they wrote it, and as it was understood. */
export function placeWords(written = "", place: Place = {}): string[] {
  return [...new Set([...searchWords(written), ...parts(place)])];
}

/** The ways in which a place that is searched for can match, so that "Texas" finds "Austin, TX". */
export function placeAlternatives(sought: string): string[][] {
  const { city, region, countryCode } = readPlace(sought) ?? {};
  // A city's region is often unsaid, on either side.
  const understood = parts(city && !sought.includes(",") ? { city } : { city, region, countryCode });
  return [searchWords(sought), understood].filter((words) => words.length > 0);
}
