import type { Records } from "./call.ts";

/** Ids by kind, each once, in the order in which they were named. */
export class RecordSet {
  readonly #ids = new Map<string, Set<string>>();

  constructor(records: Records = {}) {
    this.add(records);
  }

  add(records: Records): void {
    for (const [kind, id] of pairsOf(records)) this.#ids.set(kind, (this.#ids.get(kind) ?? new Set()).add(id));
  }

  get size(): number {
    return this.#ids.values().reduce((sum, ids) => sum + ids.size, 0);
  }

  toJSON(): Record<string, string[]> {
    return Object.fromEntries(this.#ids.entries().map(([kind, ids]) => [kind, [...ids]]));
  }
}

export function pairsOf(records: Records): [kind: string, id: string][] {
  return Object.entries(records).flatMap(([kind, ids = []]) => [ids].flat().map((id): [string, string] => [kind, id]));
}

/** What the ids of each kind of record look like, such as `{ order: /^ord_\w+$/ }`. */
export type IdPatterns = Readonly<Record<string, RegExp>>;

const LONGEST_ID = 100;

/** The ids that stand anywhere in arguments or a result, each as a whole string. */
export function idsIn(value: unknown, patterns: IdPatterns): Records {
  const kinds = Object.entries(patterns).map(([kind, pattern]) => ({ kind, pattern, ids: [] as string[] }));
  const visit = (member: unknown): void => {
    if (typeof member === "string") {
      if (member.length <= LONGEST_ID) kinds.find(({ pattern }) => pattern.test(member))?.ids.push(member);
    } else if (typeof member === "object" && member !== null && !ArrayBuffer.isView(member)) {
      for (const each of Array.isArray(member) ? member : Object.values(member)) visit(each);
    }
  };
  if (kinds.length > 0) visit(value);
  return Object.fromEntries(kinds.map(({ kind, ids }) => [kind, ids]));
}

const FEW_IDS = 100;

/**
 * Picks the records that a page shows. The first call's audit row names every record. Were each page's to do so too,
 * the trail would grow by their square.
 */
export function recordsByPage(records: Records): (page: unknown) => Records {
  const kinds = Object.entries(records).map(([kind, ids = []]) => ({ kind, ids: new Set<unknown>([ids].flat()) }));
  return (page) => {
    const shown = new Set<string>();
    JSON.stringify(page, (_key, value) => typeof value === "string" ? shown.add(value) && value : value);
    return Object.fromEntries(
      kinds.map(({ kind, ids }) => [kind, [...ids.size <= FEW_IDS ? ids : shown.intersection(ids)] as string[]]),
    );
  };
}
