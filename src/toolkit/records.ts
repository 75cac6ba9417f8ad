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
