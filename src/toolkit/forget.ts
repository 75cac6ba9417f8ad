import type { Kysely } from "kysely";
import { toolkitDb } from "./database/tables.ts";

/**
 * For erasure: removes every task and kept page that concerns a record. Those that name no record of its kind go too,
 * unless they are still running, since nobody can tell whose words they hold. Audit rows hold only ids, and stay.
 */
export async function forgetRecord<Tables>(transaction: Kysely<Tables>, kind: string, id: string): Promise<void> {
  const db = toolkitDb(transaction);
  // A `_` or `%` in an id matches more than itself, which errs on the side of forgetting.
  const holding = (text: string) => `%${JSON.stringify(text).replaceAll("\\", "%")}%`;
  await db.deleteFrom("kept_pages").where((page) =>
    page.or([
      page("records", "like", holding(id)),
      page("content", "like", holding(id)),
      page("records", "not like", holding(kind)),
    ])
  ).execute();
  await db.deleteFrom("tasks").where((task) =>
    task.or([
      task("records", "like", holding(id)),
      task("result", "like", holding(id)),
      task("checkpoint", "like", holding(id)),
      task.and([task("records", "not like", holding(kind)), task("status", "=", "completed")]),
    ])
  ).execute();
}
