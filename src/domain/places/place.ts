export interface Place {
  city?: string;
  /** A state or province, by its usual code where it has one ("TX", "ON"). */
  region?: string;
  /** ISO 3166-1 alpha-2. */
  countryCode?: string;
}
