/** A row's position in a sorted list. It travels in a handle, so it holds ids and numbers, never personal data. */
export type Cursor = readonly (string | number)[];

export interface PageRequest {
  size: number;
  /** The last row that the caller has seen. */
  after?: Cursor;
  /** In its place, for a result with several pages: the last row of each, by its field. */
  afterIn?: Readonly<Record<string, Cursor | undefined>>;
  /** Absent on a first page. See `onceForAllPages`. */
  shared?<Value>(name: string, work: () => Promise<Value>): Promise<Value>;
}

/**
 * For work that is the same on every page of a list and grows with the list. Later pages reuse its result for up to a
 * minute, unless a tool has changed something. `name` tells apart the pieces of work of one call.
 */
export function onceForAllPages<Value>(page: PageRequest, name: string, work: () => Promise<Value>): Promise<Value> {
  return page.shared ? page.shared(name, work) : work();
}

/** The rows of a sorted list from the first that `follows` a cursor: a page, and one more if there is one. */
export function pageAfter<Row>(
  rows: readonly Row[],
  { size, follows }: { size: number; follows(row: Row): boolean },
): Row[] {
  let low = 0, high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (follows(rows[middle]!)) high = middle;
    else low = middle + 1;
  }
  return rows.slice(low, low + size + 1);
}

/**
 * A stretch of a sorted list, as the value of a field of a result. The pipeline replaces it with the items that
 * fit, and adds `hasMore` and `nextPageHandle`.
 */
export class Page<Item> {
  constructor(readonly rows: readonly { item: Item; cursor: Cursor }[], readonly hasMore: boolean) {}

  /** From a query that asked for one row more than `size`, to learn whether there are more. */
  static of<Item>(rows: readonly { item: Item; cursor: Cursor }[], size: number): Page<Item> {
    return new Page(rows.slice(0, size), rows.length > size);
  }
}
