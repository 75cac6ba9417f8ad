import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  sql,
} from "kysely";
import pLimit from "p-limit";
import type postgres from "postgres";
import type { Database } from "./database.ts";
import { postgresPool } from "./postgres-pool.ts";
import { storable, traced } from "./query.ts";

/** Any number will do, as long as every release takes the same one. */
const WRITE_LOCK = 7_420_002;
/** Statements with more values than this are lists of ids, whose text differs each time: preparing them only leaks. */
const MOST_PREPARED_VALUES = 40;
/** Prepared, it fails once when a migration adds a column. The driver then tries again, but a transaction is lost. */
const EVERY_COLUMN = /(?:select |returning |\.)\*/;

const COMMIT = CompiledQuery.raw("commit");
/** Clients give up on a call after a minute, and a call that fails still has its audit row to write. */
const TIMEOUT_SECONDS = 20;

/**
 * Connects on first use, and again after an outage. Off loopback it encrypts and verifies, unless the URL has an
 * `sslmode`. Add `?prepare=false` to the URL behind a transaction pooler.
 */
// deno-lint-ignore require-await -- a mistaken URL is to reject, as a file that SQLite cannot open does
export async function openPostgres<Tables>(
  url: string,
  { timeoutSeconds = TIMEOUT_SECONDS }: { timeoutSeconds?: number } = {},
): Promise<Database<Tables>> {
  const driver = new PostgresDriver(postgresPool(url, timeoutSeconds));
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
  // Writers queue here first. If they all queued in Postgres they could hold every connection of the pool.
  const inTurn = pLimit(1);
  let lastTimeout: Error | undefined;
  const write: Database<Tables>["write"] = (work) => {
    const timeoutBefore = lastTimeout;
    return inTurn(() => {
      // Those who queued behind a write that timed out have waited long enough, and would each wait as long again.
      if (lastTimeout && lastTimeout !== timeoutBefore) throw lastTimeout;
      return db.transaction().execute(async (transaction) => {
        // The timeout frees the lock from a replica that froze, or lost its network, while holding it.
        await sql`select set_config('idle_in_transaction_session_timeout', '60s', true),
          pg_advisory_xact_lock(${sql.lit(WRITE_LOCK)})`.execute(transaction);
        return await work(transaction);
      }).catch((error) => {
        if (/^(?:QUERY|QUEUE|CONNECT)_TIMEOUT$/.test(error?.code)) lastTimeout = error;
        throw error;
      });
    });
  };
  const snapshot: Database<Tables>["snapshot"] = (work) =>
    db.transaction().execute(async (transaction) => {
      await sql`set transaction isolation level repeatable read, read only`.execute(transaction);
      return await work(transaction);
    });
  const isAnswering = () => driver.unanswered > 0;
  return { kind: "postgres", db, write, snapshot, isAnswering, close: () => driver.destroy() };
}

/** Reserves a connection only for a transaction. Other queries share the pool, prepared and pipelined. */
class PostgresDriver implements Driver {
  unanswered = 0;

  constructor(readonly pool: postgres.Sql) {}

  async init(): Promise<void> {}

  send<T>(query: CompiledQuery, execute: () => Promise<T>): Promise<T> {
    this.unanswered++;
    return traced(query, "postgresql", execute).finally(() => this.unanswered--);
  }

  acquireConnection(): Promise<Session> {
    return Promise.resolve(new Session(this));
  }

  async beginTransaction(session: Session): Promise<void> {
    session.reserved = await this.pool.reserve();
    await session.executeQuery(CompiledQuery.raw("begin"));
  }

  async commitTransaction(session: Session): Promise<void> {
    // After an error that the work swallowed, Postgres answers a commit by rolling back, and calls that a success.
    const { command } = await this.send(COMMIT, () => session.reserved!.unsafe(COMMIT.sql));
    if (command !== "COMMIT") throw new Error("The transaction was rolled back, because a statement in it had failed.");
  }

  async rollbackTransaction(session: Session): Promise<void> {
    // This fails only when the connection is gone, which rolls back too; the first error is the one to report.
    await session.executeQuery(CompiledQuery.raw("rollback")).catch(() => {});
  }

  releaseConnection(session: Session): Promise<void> {
    session.reserved?.release();
    session.reserved = undefined;
    return Promise.resolve();
  }

  destroy(): Promise<void> {
    return this.pool.end({ timeout: 2 });
  }
}

class Session implements DatabaseConnection {
  reserved?: postgres.ReservedSql;

  constructor(private readonly driver: PostgresDriver) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.driver.send(query, async () => {
      const values = query.parameters.map(storable) as postgres.ParameterOrJSON<never>[];
      const prepare = values.length <= MOST_PREPARED_VALUES && !(this.reserved && EVERY_COLUMN.test(query.sql));
      const result = await (this.reserved ?? this.driver.pool).unsafe(query.sql, values, { prepare });
      const rows = Array.from(result) as Row[];
      const changed = ["INSERT", "UPDATE", "DELETE", "MERGE"].includes(result.command);
      return changed ? { rows, numAffectedRows: BigInt(result.count) } : { rows };
    });
  }

  streamQuery(): never {
    throw new Error("Streaming is not supported: read in pages instead.");
  }
}
