import { gazetteer, placeKey } from "./gazetteer.ts";
import type { Place } from "./place.ts";
import { COUNTRY_CODES, NOT_TOWNS } from "../../vocabulary/places/countries.ts";

const LONGEST_FIELD = 200;
const POSTCODE = /\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|(?:[A-Z]{1,2}-)?\d{4,6}(?:-\d{4})?)\b/g;
const SURROUNDINGS = /^(?:greater|metro|near|großraum|raum) | (?:metropolitan area|metro area|metroplex|area|cedex)$/gi;
const NOWHERE = /\b(?:remote|hybrid|on-?site|anywhere|worldwide|home ?office|télétravail|remoto|n\/a|unknown)\b|远程/gi;
const TOWN_NAME = /^\p{L}[\p{L}\p{M} .'’-]{1,39}$/u;

/**
 * Reads a location field, such as "Austin, TX", "München" or "12 High St, Leeds LS1 4AB, UK". A town that the
 * gazetteer lacks is taken only beside a region or country that it has.
 */
export function readPlace(text: string): Place | undefined {
  if (text.length > LONGEST_FIELD) return undefined;
  const parts = text.replace(POSTCODE, ",").replace(NOWHERE, ",").split(/[,，、()|·•/\n\t]| [-–—] /)
    .map((part) => part.trim().replace(SURROUNDINGS, "")).filter((part) => /\p{L}/u.test(part));
  return readParts(parts) ?? readParts(withLastWordApart(parts)) ?? readChinese(text);
}

function readParts(parts: string[]): Place | undefined {
  if (!parts.length) return undefined;
  const { cities, countries } = gazetteer();
  const rest = [...parts];
  const last = rest.at(-1) ?? "";
  const namedBefore = rest.length < 2 ? [] : cities.get(placeKey(rest.at(-2) ?? "")) ?? regionsNamed(rest.at(-2) ?? "");
  // "Berlin, DE" and "Toronto, ON, CA" end in a country's code; "Dover, DE" and "Fresno, CA" in a state's.
  const isCode = last.length === 2 && COUNTRY_CODES.includes(last) &&
    (namedBefore.some((place) => place.countryCode === last) || !regionsNamed(last).length);
  // Georgia is a state, unless the town before it lies in the country.
  const country = countries.get(placeKey(last))?.[0]?.countryCode;
  const isState = regionsNamed(last).length > 0 && !isCode && !(country && namedBefore[0]?.countryCode === country);
  let countryCode = isCode ? last : isState ? undefined : country;
  if (countryCode) rest.pop();

  const inCountry = (place: Place) => !countryCode || place.countryCode === countryCode;
  const regions = regionsNamed(rest.at(-1) ?? "").filter(inCountry);
  const isCityToo = rest.length === 1 && placeKey(rest[0] ?? "") === "newyork";
  const homes = cities.get(placeKey(rest.at(-2) ?? "")) ?? [];
  const region = isCityToo
    ? undefined
    : regions.find((one) => homes.some((home) => home.countryCode === one.countryCode)) ?? regions[0];
  if (region) {
    rest.pop();
    countryCode = region.countryCode;
  }

  const fits = (place: Place) => inCountry(place) && (!region || place.region === region.region);
  // After a state comes its town; without one, a county or district may follow the town.
  for (const part of region ? rest.slice(-1) : rest.toReversed()) {
    const known = cities.get(placeKey(part))?.find(fits);
    if (known) return { ...known };
  }
  if (!countryCode) return undefined;
  const isTown = (part: string) =>
    TOWN_NAME.test(part) && !NOT_TOWNS.includes(part.toLowerCase()) &&
    countries.get(placeKey(part))?.[0]?.countryCode !== countryCode;
  const city = (region ? rest.slice(-1) : rest.slice(-2)).find(isTown);
  return { ...city && { city }, ...region, countryCode };
}

/** A code counts only in capitals, as "in", "or" and "me" are words. */
function regionsNamed(name: string): Place[] {
  const key = placeKey(name);
  return key.length <= 3 && name !== name.toUpperCase() ? [] : gazetteer().regions.get(key) ?? [];
}

/** "Austin TX" as "Austin, TX". */
function withLastWordApart(parts: string[]): string[] {
  const split = /^(.+) ([A-Z]{2,3})$/.exec(parts.at(-1) ?? "");
  const [, town = "", code = ""] = split ?? [];
  const isPlace = regionsNamed(code).length > 0 || gazetteer().countries.has(placeKey(code));
  return isPlace ? [...parts.slice(0, -1), town, code] : [];
}

/** Chinese addresses have no separators: 广东省深圳市南山区. */
function readChinese(text: string): Place | undefined {
  const town = /^(?:中国)?(?:\p{sc=Han}{2,3}省 ?)?(\p{sc=Han}{2,5}?)(?:市|\p{sc=Han}{2,3}区|$)/u.exec(text.trim())?.[1];
  // The province may come with no word to mark it: 湖北武汉.
  const known = town && (gazetteer().cities.get(town) ?? gazetteer().cities.get(town.slice(2)))?.[0];
  return known ? { ...known } : undefined;
}
