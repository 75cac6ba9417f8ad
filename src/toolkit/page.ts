/** A row's position in a sorted list. It travels in a handle, so it holds ids and numbers, never personal data. */
export type Cursor = readonly (string | number)[];

export interface PageRequest {
  size: number;
  /** The last row that the caller has seen. */
  after?: Cursor;
  /** In its place, for a result with several pages: the last row of each, by its field. */
  afterIn?: Readonly<Record<string, Cursor | undefined>>;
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
