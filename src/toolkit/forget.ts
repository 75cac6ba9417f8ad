import { type Kysely, sql } from "kysely";
import type { Database } from "./database/database.ts";
import { toolkitDb, type ToolkitTables } from "./database/tables.ts";
import type { JsonObject } from "./json.ts";
import { faultFields, log } from "./log.ts";
import { RESULT_ID_LENGTH } from "./paging/kept-pages.ts";

const resultId = sql<string>`substr(id, 1, ${sql.lit(RESULT_ID_LENGTH)})`;

/**
 * For erasure: removes every kept page and ended task that concerns a record. Those that name no record of its kind go
 * too, since nobody can tell whose words they hold. A running task is someone else's work, and goes on unless its
 * checkpoint holds the id: see `reviseTaskArguments`. Audit rows hold only ids, and stay.
 */
export async function forgetRecord<Tables>(transaction: Kysely<Tables>, kind: string, id: string): Promise<void> {
  const db = toolkitDb(transaction);
  // A `_` or `%` in an id matches more than itself, which errs on the side of forgetting.
  const holding = (text: string) => `%${JSON.stringify(text).replaceAll("\\", "%")}%`;
  const concerned = db.selectFrom("kept_pages").select(resultId.as("result_id")).where((page) =>
    page.or([
      page("records", "like", holding(id)),
      page("content", "like", holding(id)),
      page("records", "not like", holding(kind)),
    ])
  );
  await db.deleteFrom("kept_pages").where(resultId, "in", concerned).execute();
  await db.deleteFrom("tasks").where((task) =>
    task.or([
      task.and([task("records", "like", holding(id)), task("status", "<>", "working")]),
      task("result", "like", holding(id)),
      task("checkpoint", "like", holding(id)),
      task.and([task("records", "not like", holding(kind)), task("status", "=", "completed")]),
    ])
  ).execute();
}

/** For what an erasure knows by its words and not by an id: removes the stored results whose JSON passes the test. */
export async function forgetResults<Tables>(transaction: Kysely<Tables>, test: (json: string) => boolean) {
  const db = toolkitDb(transaction);
  for (const { id, result } of await db.selectFrom("tasks").select(["id", "result"]).execute()) {
    if (result && test(result)) await db.deleteFrom("tasks").where("id", "=", id).execute();
  }
  for (const { id, content } of await db.selectFrom("kept_pages").select(["id", "content"]).execute()) {
    if (test(content)) await db.deleteFrom("kept_pages").where(resultId, "=", id.slice(0, RESULT_ID_LENGTH)).execute();
  }
}

/** Lets an erasure take a record's words out of what the unfinished tasks of one tool would be resumed with. */
export async function reviseTaskArguments<Tables>(
  transaction: Kysely<Tables>,
  tool: string,
  revise: (args: JsonObject) => JsonObject,
): Promise<void> {
  const db = toolkitDb(transaction);
  const unfinished = db.selectFrom("task_arguments").innerJoin("tasks", "id", "task_id").where("tool", "=", tool);
  for (const { id } of await unfinished.select("id").execute()) {
    const { content } = await unfinished.where("id", "=", id).select("content").executeTakeFirstOrThrow();
    const revised = JSON.stringify(revise(JSON.parse(content)));
    if (revised !== content) {
      await db.updateTable("task_arguments").set({ content: revised }).where("task_id", "=", id).execute();
    }
  }
}

const EXPIRING = ["kept_pages", "tasks", "spent_confirmations"] as const;

/** Removes what has expired. Nothing relies on it for refusing: it keeps old results from lying about. */
export async function removeExpired(database: Database<ToolkitTables>): Promise<void> {
  try {
    const now = Date.now();
    for (const table of EXPIRING) {
      const expired = database.db.selectFrom(table).select("id").where("expires_at", "<=", now).limit(1);
      if (!await expired.executeTakeFirst()) continue;
      await database.write((transaction) => transaction.deleteFrom(table).where("expires_at", "<=", now).execute());
    }
  } catch (error) {
    log("warn", "expired rows not removed", faultFields(error));
  }
}
