import type { Place } from "./place.ts";

let countryNames: Intl.DisplayNames | undefined;

/** "Austin, TX", "Leeds, United Kingdom" or "Germany": text that `readPlace` reads as the same place. */
export function formatPlace({ city, region, countryCode }: Place): string {
  if (city && region && countryCode === "US") return `${city}, ${region}`;
  countryNames ??= new Intl.DisplayNames("en", { type: "region" });
  const country = countryCode && /^[A-Z]{2}$/.test(countryCode) ? countryNames.of(countryCode) : countryCode;
  return [city, region, country].filter(Boolean).join(", ");
}
