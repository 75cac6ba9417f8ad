export interface Place {
  city?: string;
  /** A state or province, by its usual code where it has one ("TX", "ON"). */
  region?: string;
  /** ISO 3166-1 alpha-2. */
  countryCode?: string;
}

let countryNames: Intl.DisplayNames | undefined;

/** "Austin, TX", "Leeds, United Kingdom" or "Germany": text that `readPlace` reads as the same place. */
export function formatPlace({ city, region, countryCode }: Place): string {
  if (city && region && countryCode === "US") return `${city}, ${region}`;
  countryNames ??= new Intl.DisplayNames("en", { type: "region" });
  const country = countryCode && /^[A-Z]{2}$/.test(countryCode) ? countryNames.of(countryCode) : countryCode;
  return [city, region, country].filter(Boolean).join(", ");
}
