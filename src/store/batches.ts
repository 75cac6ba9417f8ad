/** Few enough rows that a statement stays under both databases' limits on parameters. */
const BATCH_SIZE = 500;

export function* batches<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** Runs a query once for each batch of `items`, and joins the rows. With no items it runs none. */
export async function inBatches<Item, Row>(
  items: readonly Item[],
  query: (batch: Item[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const batch of batches(items)) rows.push(await query(batch).execute());
  return rows.flat();
}
