/** Works on at most `limit` items at a time. After a failure it starts no more, and throws once the rest have ended. */
export async function inParallel<Item>(
  items: readonly Item[],
  { limit, work }: { limit: number; work(item: Item): Promise<void> },
): Promise<void> {
  const waiting = items.values();
  const failures: unknown[] = [];
  await Promise.all(Array.from({ length: limit }, async () => {
    for (const item of waiting) {
      if (failures.length > 0) return;
      await work(item).catch((error) => failures.push(error));
    }
  }));
  if (failures.length > 0) throw failures[0];
}
