import { isObject, jsonLength, type JsonObject } from "../json.ts";
import { ROOM } from "./shorten.ts";

/** How far a list or text has been sent, and a mark of the last item sent, by which to find the place again. */
export type Position = readonly [offset: number, mark?: number];

type Long = string | unknown[];

/** One page's share of each list and text, by its path. */
export type Stretch = Record<string, Long>;

/** How many items fit, from `start` on. Always one, so that paging moves on. */
export function itemsThatFit(items: readonly unknown[], room: number, start = 0): number {
  let count = 0;
  for (let used = 0; start + count < items.length; count++) {
    used += jsonLength(items[start + count]) + 1;
    if (used > room && count > 0) break;
  }
  return count;
}

/** A result, parted into the lists and texts that go on over pages and the frame that every page repeats. */
export class Overflow {
  readonly frame: JsonObject;
  readonly #room: number;
  readonly #parts: { path: string; whole: Long; at: number }[];

  /** `body` becomes the frame. */
  constructor(body: JsonObject, paths: readonly string[]) {
    this.#parts = paths.map((path) => {
      const { holder, key } = slotAt(body, path), whole = holder?.[key];
      if (typeof whole !== "string" && !Array.isArray(whole)) return { path, whole: "", at: 0 };
      holder![key] = whole.slice(0, 0);
      return { path, whole, at: 0 };
    });
    this.frame = body;
    this.#room = ROOM - jsonLength(body);
  }

  get hasMore(): boolean {
    return this.#parts.some(({ whole, at }) => at < whole.length);
  }

  /** Where the next stretch starts. */
  get positions(): Position[] {
    return this.#parts.map(({ whole, at }) => at === 0 ? [0] : [at, markBefore(whole, at)]);
  }

  /** Goes on from where an earlier result's page ended. False if that place no longer exists. */
  resume(positions: readonly Position[]): boolean {
    return this.#parts.every((part, index) => (part.at = findAgain(part.whole, positions[index]) ?? -1) >= 0);
  }

  /** The next stretch that fits. It looks no further than one page ahead, so all of them together take linear time. */
  take(): Stretch {
    const stretch: Stretch = {};
    let room = this.#room;
    const open = this.#parts.filter(({ whole, at }) => at < whole.length)
      .map((part) => ({ part, size: sizeUpToRoom(part.whole, part.at) }));
    // The short parts go first and whole, which leaves what they do not need to the long ones.
    for (const [turn, { part }] of open.sort((a, b) => a.size - b.size).entries()) {
      const { path, whole, at } = part;
      const fits = open.slice(turn).reduce((sum, { size }) => sum + size, 0) <= room;
      const share = room / (open.length - turn);
      if (fits) part.at = whole.length;
      else part.at += typeof whole === "string" ? textThatFits(whole.slice(at), share) : itemsThatFit(whole, share, at);
      room -= jsonLength(stretch[path] = whole.slice(at, part.at));
    }
    return stretch;
  }
}

export function pageOf(frame: JsonObject, stretch: Stretch): JsonObject {
  const page = structuredClone(frame);
  for (const [path, part] of Object.entries(stretch)) {
    const { holder, key } = slotAt(page, path);
    holder![key] = part;
  }
  return page;
}

function slotAt(body: JsonObject, path: string): { holder?: JsonObject; key: string } {
  const keys = path.split("."), key = keys.pop()!;
  const holder = keys.reduce<unknown>((value, name) => isObject(value) ? value[name] : undefined, body);
  return { holder: isObject(holder) ? holder : undefined, key };
}

/** The length of the rest as JSON, or some number above `ROOM` if it is longer than that. */
function sizeUpToRoom(whole: Long, start: number): number {
  if (typeof whole === "string") return jsonLength(whole.slice(start, start + ROOM));
  let size = 1;
  for (let at = start; at < whole.length && size <= ROOM; at++) size += jsonLength(whole[at]) + 1;
  return size;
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
