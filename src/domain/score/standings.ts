/** A place in a ranking: the total in hundredths, the tie-break and the key. */
export type Cursor = readonly number[];

/** The candidates of one ranking, as a heap with the best on top. It is a copy, so the pool may change meanwhile. */
export class Standings {
  /** By entry. A total is only an upper bound while `unsettled` is set. */
  readonly totals: Int32Array;
  readonly unsettled: Uint8Array;
  readonly tieBreaks: Uint32Array;
  readonly keys: Float64Array;
  readonly #heap: Int32Array;
  #size = 0;

  constructor(capacity: number) {
    this.totals = new Int32Array(capacity);
    this.unsettled = new Uint8Array(capacity);
    this.tieBreaks = new Uint32Array(capacity);
    this.keys = new Float64Array(capacity);
    this.#heap = new Int32Array(capacity);
  }

  get size(): number {
    return this.#size;
  }

  cursorOf(entry: number): number[] {
    return [this.totals[entry]!, this.tieBreaks[entry]!, this.keys[entry]!];
  }

  /** Whether an entry comes after a cursor, if it has this total. */
  follows(entry: number, total: number, cursor: Cursor): boolean {
    return (cursor[0]! - total || this.tieBreaks[entry]! - cursor[1]! || this.keys[entry]! - cursor[2]!) > 0;
  }

  push(entry: number): void {
    const heap = this.#heap;
    let at = this.#size++;
    for (let parent; at > 0 && this.precedes(entry, heap[parent = at - 1 >> 1]!); at = parent) {
      heap[at] = heap[parent]!;
    }
    heap[at] = entry;
  }

  pop(): number {
    const heap = this.#heap, best = heap[0]!, size = --this.#size, last = heap[size]!;
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && this.precedes(heap[child + 1]!, heap[child]!)) child++;
      if (!this.precedes(heap[child]!, last)) break;
      heap[at] = heap[child]!;
    }
    heap[at] = last;
    return best;
  }

  precedes(a: number, b: number): boolean {
    const { totals, tieBreaks, keys } = this;
    return (totals[b]! - totals[a]! || tieBreaks[a]! - tieBreaks[b]! || keys[a]! - keys[b]!) < 0;
  }
}
