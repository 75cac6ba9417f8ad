import { plainLetters } from "../text/searching.ts";
import type { Place } from "./place.ts";
import cityRows from "../../vocabulary/places/cities.ts";
import { COUNTRY_CODES, OTHER_COUNTRY_NAMES } from "../../vocabulary/places/countries.ts";
import regionRows from "../../vocabulary/places/regions.ts";

const LANGUAGES = ["en", "de", "fr", "es", "zh"];

/** Every place that a name can mean, likeliest first. */
export interface Gazetteer {
  cities: Map<string, Place[]>;
  regions: Map<string, Place[]>;
  countries: Map<string, Place[]>;
}

let loaded: Gazetteer | undefined;

export function gazetteer(): Gazetteer {
  return loaded ??= { cities: loadCities(), regions: loadRegions(), countries: loadCountries() };
}

/** What a place name is looked up by: no case, accents or punctuation. */
export function placeKey(name: string): string {
  return plainLetters(name, true) ?? name.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function add(index: Map<string, Place[]>, names: string[], place: Place): void {
  for (const key of new Set(names.map(placeKey))) index.set(key, [...index.get(key) ?? [], place]);
}

function* rowsUnderHeadings(table: string): Generator<[heading: string[], row: string]> {
  for (const block of table.split("## ").slice(1)) {
    const [heading = "", ...rows] = block.trim().split("\n");
    for (const row of rows) yield [heading.split(" "), row];
  }
}

function loadCities(): Map<string, Place[]> {
  const index = new Map<string, Place[]>();
  for (const [[countryCode, region], row] of rowsUnderHeadings(cityRows)) {
    for (const names of row.split("; ").map((city) => city.split("/"))) {
      add(index, names, { city: names[0], ...region && { region }, countryCode });
    }
  }
  return index;
}

function loadRegions(): Map<string, Place[]> {
  const index = new Map<string, Place[]>();
  for (const [[countryCode], row] of rowsUnderHeadings(regionRows)) {
    const names = row.split(/ \| |; /);
    add(index, names, { region: names[0], countryCode });
  }
  return index;
}

function loadCountries(): Map<string, Place[]> {
  const index = new Map<string, Place[]>();
  const namers = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region" }));
  for (const countryCode of COUNTRY_CODES) {
    add(index, namers.map((namer) => namer.of(countryCode) ?? countryCode), { countryCode });
  }
  for (const row of OTHER_COUNTRY_NAMES.trim().split("\n")) {
    const [countryCode, ...names] = row.split(/ \| |; /);
    add(index, names, { countryCode });
  }
  return index;
}
