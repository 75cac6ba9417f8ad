import { isObject, jsonLength, type JsonObject } from "../json.ts";

/** No result's JSON passes 40,000 characters. The rest is room for a page handle, and for a task's report around it. */
export const ROOM = 37_500;

const MOST_CUTS = 500;
/** An object with more keys than this is a list by another name, and is cut like one. */
const MOST_FIELDS = 50;

/**
 * The last resort, for a result that is too long where it cannot be paged: cuts its largest texts and lists in place,
 * and names them in `truncated`.
 */
export function shorten(body: JsonObject, room = ROOM): JsonObject {
  const truncated = new Set<string>();
  for (let cuts = 0, excess = jsonLength(body) - room; excess > 0; excess = jsonLength(body) - room) {
    const largest = largestPart(body, "");
    if (!largest || ++cuts > MOST_CUTS) throw new RangeError("A result is too long, and has no text or list to cut.");
    const { holder, key, path } = largest;
    const whole = holder[key] as string | unknown[] | JsonObject;
    const value = isObject(whole) ? Object.entries(whole) : whole;
    // Half at most, so that when several parts are long, each keeps its beginning.
    const keep = Math.floor(value.length * Math.max(0.5, 1 - (excess + 100) / jsonLength(value)));
    const kept = typeof value === "string" ? value.slice(0, keep).toWellFormed() : value.slice(0, keep);
    holder[key] = isObject(whole) ? Object.fromEntries(kept as [string, unknown][]) : kept;
    body.truncated = [...truncated.add(path)];
  }
  return body;
}

function largestPart(holder: JsonObject, path: string): { holder: JsonObject; key: string; path: string } | undefined {
  const sizes = Object.entries(holder).map(([key, value]) => ({ key, value, size: jsonLength(value) }));
  const { key, value, size } = sizes.reduce((a, b) => b.size > a.size ? b : a, { key: "", value: null, size: 0 });
  const inner = Array.isArray(holder) ? `${path}[]` : path ? `${path}.${key}` : key;
  if (isObject(value)) {
    return Object.keys(value).length > MOST_FIELDS ? { holder, key, path: inner } : largestPart(value, inner);
  }
  if (Array.isArray(value) && value.some((item) => jsonLength(item) > size / 3)) {
    const within = largestPart(value as unknown as JsonObject, inner);
    if (within) return within;
  }
  return (typeof value === "string" || Array.isArray(value)) && value.length > 1
    ? { holder, key, path: inner }
    : undefined;
}
