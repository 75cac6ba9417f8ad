export { findPlace } from "./find-place.ts";
export { formatPlace } from "./format-place.ts";
export type { Place } from "./place.ts";
export { readPlace } from "./read-place.ts";
