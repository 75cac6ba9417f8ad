import { join } from "node:path";
import postgres from "postgres";
import type { Database } from "../../src/toolkit/database/database.ts";
import { openPostgres } from "../../src/toolkit/database/postgres.ts";
import { openSqlite } from "../../src/toolkit/database/sqlite.ts";

export const POSTGRES_URL = Deno.env.get("TALENT_TEST_POSTGRES_URL");

/** A new, empty Postgres database, dropped on disposal. Fails when there is no server to make it on. */
export async function freshPostgres(): Promise<{ url: string } & AsyncDisposable> {
  if (!POSTGRES_URL) {
    throw new Error("Set TALENT_TEST_POSTGRES_URL to a Postgres server on which tests may create databases.");
  }
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name}`);
  const url = new URL(POSTGRES_URL);
  url.pathname = `/${name}`;
  return { url: url.href, [Symbol.asyncDispose]: () => administer(`drop database ${name} with (force)`) };
}

async function administer(statement: string): Promise<void> {
  const sql = postgres(POSTGRES_URL!, { max: 1, onnotice: () => {} });
  try {
    await sql.unsafe(statement);
  } finally {
    await sql.end();
  }
}

export interface TestDatabase<Tables> extends Database<Tables>, AsyncDisposable {
  /** The settings that point the product at this database. */
  env: Record<string, string>;
  /** Another connection to it, as a second replica would have. */
  connect(): Promise<Database<Tables>>;
}

/** An empty database for `await using`: Postgres when TALENT_TEST_POSTGRES_URL is set, and SQLite otherwise. */
export async function freshDatabase<Tables>(): Promise<TestDatabase<Tables>> {
  const directory = await Deno.makeTempDir({ prefix: "talent-test-" });
  const server = POSTGRES_URL ? await freshPostgres() : undefined;
  const opened: Database<Tables>[] = [];
  const connect = async () => {
    opened.push(await (server ? openPostgres<Tables>(server.url) : openSqlite<Tables>(join(directory, "talent.db"))));
    return opened.at(-1)!;
  };
  return {
    ...await connect(),
    env: { TALENT_DATA_DIR: directory, ...server && { TALENT_DATABASE_URL: server.url } },
    connect,
    async [Symbol.asyncDispose]() {
      for (const database of opened) await database.close();
      await server?.[Symbol.asyncDispose]();
      await Deno.remove(directory, { recursive: true });
    },
  };
}
