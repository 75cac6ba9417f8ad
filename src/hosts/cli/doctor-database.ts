import { existsSync } from "node:fs";
import { sql } from "kysely";
import { profilesToCome } from "../../features/candidates/rereading.ts";
import { appliedMigrations, pendingMigrations } from "../../features/shared/migrate.ts";
import { rulesWith, teamVocabulary } from "../../features/shared/rules.ts";
import { generatedKey, keyPath, sqlitePath } from "../data-folder.ts";
import { connectDatabase } from "../open-app.ts";
import type { Settings } from "../settings.ts";
import { type Finding, note, ok, problem } from "./doctor-finding.ts";
import { counted } from "./terminal.ts";

/** Neither creates nor migrates. A fault of the database is thrown, and its message has the remedy. */
export async function checkDatabase(settings: Settings): Promise<Finding> {
  const { databaseUrl, dataDirectory, migrateAndSeed } = settings;
  const file = sqlitePath(dataDirectory);
  if (!databaseUrl && !existsSync(file)) return ok("SQLite. It will be made on first use.");
  const { db, kind, close } = await connectDatabase(settings);
  try {
    const name = kind === "sqlite" ? `SQLite, ${file}` : "Postgres";
    if (kind === "sqlite") {
      const { rows } = await sql<{ quick_check: string }>`select * from pragma_quick_check limit 1`.execute(db);
      if (rows[0]?.quick_check !== "ok") return problem(`${file} is damaged.`, "Restore it from a backup.");
    }
    if (pendingMigrations(await appliedMigrations(db, kind)).length === 0) {
      const toCome = await profilesToCome(db, rulesWith(await teamVocabulary(db)));
      if (toCome === 0) return ok(`${name}, up to date.`);
      return note(
        `${name}. Rankings lack ${counted(toCome, "profile")} that must be read again.`,
        "Leave the app or a server running, which reads them.",
      );
    }
    if (kind === "sqlite" || migrateAndSeed) return ok(`${name}. It will be migrated at the next start.`);
    return problem("Postgres is not up to date.", "Run: talent-mcp migrate");
  } finally {
    await close();
  }
}

export async function checkKey({ signingKeys, dataDirectory }: Settings): Promise<Finding> {
  if (signingKeys.length > 0) return ok("From TALENT_HANDLE_SIGNING_KEY.");
  if (!existsSync(keyPath(dataDirectory))) return ok("It will be made on first use.");
  await generatedKey(dataDirectory);
  return ok(keyPath(dataDirectory));
}
