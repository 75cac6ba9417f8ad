import type { Database } from "./database/database.ts";
import type { ToolkitTables } from "./database/tables.ts";
import { faultFields, log } from "./log.ts";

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
