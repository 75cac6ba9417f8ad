import { formatPlace } from "../../places/place.ts";
import { Header } from "../layout.ts";
import { placeTerm } from "../terms.ts";
import type { ScoreComponent } from "./component.ts";

const WEIGHT = 4;
const Nearness = { city: 1, region: 0.75, unknown: 0.6, country: 0.4, abroad: 0.1 } as const;
const REASONS = new Map<number, string>([
  [Nearness.city, "same_place"],
  [Nearness.region, "same_region"],
  [Nearness.country, "elsewhere"],
  [Nearness.abroad, "abroad"],
]);

/** How near the person lives, by the names of the city, the region and the country. */
export const location: ScoreComponent = {
  weight: ({ place, arrangement }) => place && arrangement !== "remote" ? WEIGHT : 0,

  scoring({ place = {} }) {
    const asked = {
      city: placeTerm(place.city),
      region: placeTerm(place.region),
      country: placeTerm(place.countryCode),
    };
    return (words, at) => {
      const city = compare(asked.city, words[at + Header.city]!);
      const region = compare(asked.region, words[at + Header.region]!);
      const country = compare(asked.country, words[at + Header.country]!);
      if (country < 0) return Nearness.abroad;
      if (region < 0) return Nearness.country;
      if (city > 0) return Nearness.city;
      if (region > 0) return asked.city ? Nearness.region : Nearness.city;
      if (country > 0 && !asked.city && !asked.region) return Nearness.city;
      return city < 0 ? Nearness.country : Nearness.unknown;
    };
  },

  known: ({ raw }) => raw === Nearness.unknown ? 0 : 1,

  explain: ({ advert, resume: { reading: { place = {} }, text }, raw }) => ({
    reason: REASONS.get(raw)!,
    detail: `Based in ${formatPlace(place)}; the job is in ${formatPlace(advert.place ?? {})}.`,
    evidence: place.span && text.slice(place.span.start, place.span.end),
  }),

  unknown: "The resume gives no place to compare",

  unweighted: ({ arrangement }) =>
    arrangement === "remote" ? { reason: "remote", detail: "The job is remote, so any place will do." } : undefined,
};

/** 1 when two parts of a place are the same, -1 when they differ, and 0 when either is not known. */
function compare(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a === b ? 1 : -1;
}
