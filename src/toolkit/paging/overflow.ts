import { isObject, jsonLength, type JsonObject } from "../json.ts";
import { ROOM } from "./shorten.ts";

/** How far a list or text has been sent, and a mark of the last item sent, by which to find the place again. */
export type Position = readonly [offset: number, mark?: number];

type Long = string | unknown[];

/** How many of the first items fit. Always one, so that paging moves on. */
export function itemsThatFit(items: readonly unknown[], room: number): number {
  let count = 0;
  for (let used = 0; count < items.length; count++) {
    used += jsonLength(items[count]) + 1;
    if (used > room && count > 0) break;
  }
  return count;
}

/**
 * Cuts the lists and texts at `paths`, in place, to the stretch that starts at `from` and fits. Returns where the next
 * page starts, "end" after the last, or "moved" when the place at which the page before ended no longer exists.
 */
export function takeStretch(
  body: JsonObject,
  { paths, from = [] }: { paths: readonly string[]; from?: readonly Position[] },
): Position[] | "end" | "moved" {
  const parts = [];
  for (const [index, path] of paths.entries()) {
    const keys = path.split(".");
    const key = keys.pop()!;
    const holder = keys.reduce<unknown>((value, name) => isObject(value) ? value[name] : undefined, body);
    const whole = isObject(holder) ? holder[key] : undefined;
    if (!isObject(holder) || typeof whole !== "string" && !Array.isArray(whole)) continue;
    const start = findAgain(whole, from[index]);
    if (start === undefined) return "moved";
    const rest = whole.slice(start);
    parts.push({ index, holder, key, whole, start, rest, size: jsonLength(rest) });
    holder[key] = whole.slice(0, 0);
  }

  const next = paths.map((): Position => [0]);
  let room = ROOM - jsonLength(body);
  let hasMore = false;
  // The short parts go first and whole, which leaves what they do not need to the long ones.
  for (const [turn, part] of parts.sort((a, b) => a.size - b.size).entries()) {
    const { rest, whole, start } = part;
    const fits = parts.slice(turn).reduce((sum, { size }) => sum + size, 0) <= room;
    const share = room / (parts.length - turn);
    const count = fits ? rest.length : typeof rest === "string" ? textThatFits(rest, share) : itemsThatFit(rest, share);
    part.holder[part.key] = rest.slice(0, count);
    room -= jsonLength(part.holder[part.key]);
    next[part.index] = start + count === 0 ? [0] : [start + count, markBefore(whole, start + count)];
    hasMore ||= count < rest.length;
  }
  return hasMore ? next : "end";
}

function textThatFits(text: string, room: number): number {
  const limit = Math.max(room, 1000);
  let count = Math.min(text.length, Math.floor(limit));
  for (let size; (size = jsonLength(text.slice(0, count))) > limit;) count = Math.floor(count * limit / size);
  const splitsPair = count < text.length && /[\uD800-\uDBFF]/.test(text[count - 1] ?? "");
  return splitsPair ? count - 1 : count;
}

/** A list that is read again may have gained or lost items since, and going on by offset would repeat or skip some. */
function findAgain(whole: Long, [offset, mark]: Position = [0]): number | undefined {
  if (offset === 0 || offset <= whole.length && markBefore(whole, offset) === mark) return offset;
  if (typeof whole === "string") return undefined;
  const index = whole.findIndex((_, at) => markBefore(whole, at + 1) === mark);
  return index < 0 ? undefined : index + 1;
}

/** FNV-1a of the last item, or of the last few words, before `offset`. */
function markBefore(whole: Long, offset: number): number {
  const text = typeof whole === "string"
    ? whole.slice(Math.max(0, offset - 200), offset)
    : JSON.stringify(whole[offset - 1]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
