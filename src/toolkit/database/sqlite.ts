import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from "kysely";
import pLimit from "p-limit";
import type { Database } from "./database.ts";
import { storable, traced } from "./query.ts";
import { isVacuumRefused, vacuumInChild } from "./vacuum.ts";

const CACHED_STATEMENTS = 300;
const LOCK_PATIENCE_MS = 60_000;

/**
 * Opens or creates a file that several processes may share. One connection writes and another reads, so that a read
 * neither waits for a running transaction nor sees its rows. `:memory:` has only the one, and so lacks that promise.
 */
export async function openSqlite<Tables>(path: string): Promise<Database<Tables>> {
  // SQLite's own wait blocks the event loop, so the writer waits there only briefly, and then in `whenUnlocked`.
  const writer = await Link.open(path, { busyTimeoutMs: 10 });
  const openReader = path === ":memory:" ? undefined : () => Link.open(path, { busyTimeoutMs: 5000 });
  const driver = new SqliteDriver(writer, await openReader?.() ?? writer, openReader);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SharedSqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return {
    kind: "sqlite",
    db,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setAccessMode("read only").execute(work),
    isAnswering: () => false,
    close: () => driver.destroy(),
  };
}

/** Without this, Kysely would queue every read behind the running transaction. */
class SharedSqliteAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

/** One connection to the file, with its prepared statements. */
class Link {
  readonly #statements = new Map<string, StatementSync>();
  #closed = false;

  private constructor(readonly file: DatabaseSync, readonly path: string) {}

  static async open(path: string, { busyTimeoutMs }: { busyTimeoutMs: number }): Promise<Link> {
    const file = new DatabaseSync(path);
    try {
      file.exec(`pragma busy_timeout = ${busyTimeoutMs}`);
      await whenUnlocked(() =>
        file.exec("pragma secure_delete = on; pragma foreign_keys = on; pragma journal_mode = wal")
      );
      await whenUnlocked(() => file.exec("pragma synchronous = full; pragma journal_size_limit = 16777216"));
    } catch (error) {
      file.close();
      throw error;
    }
    return new Link(file, path);
  }

  execute<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const statement = this.#prepared(sql);
    const values = parameters.map((value) => typeof value === "boolean" ? +value : storable(value)) as SQLInputValue[];
    if (!/^\s*(?:insert|update|delete)\b/i.test(sql) || /\breturning\b/i.test(sql)) {
      return { rows: statement.all(...values) as Row[] };
    }
    const { changes, lastInsertRowid } = statement.run(...values);
    return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
  }

  close(): void {
    if (!this.#closed) this.file.close();
    this.#closed = true;
    this.#statements.clear();
  }

  #prepared(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.file.prepare(sql);
    // Some pragmas do their work while they are being prepared.
    if (/^\s*pragma\b/i.test(sql)) return statement;
    this.#statements.delete(sql);
    this.#statements.set(sql, statement);
    if (this.#statements.size > CACHED_STATEMENTS) this.#statements.delete(this.#statements.keys().next().value!);
    return statement;
  }
}

class SqliteDriver implements Driver {
  /** The one connection that writes serves one transaction, or one statement, at a time. */
  readonly inTurn = pLimit(1);

  constructor(readonly writer: Link, readonly reader: Link, readonly openReader?: () => Promise<Link>) {}

  async init(): Promise<void> {}

  acquireConnection(): Promise<Session> {
    return Promise.resolve(new Session(this));
  }

  async beginTransaction(session: Session, { accessMode }: TransactionSettings): Promise<void> {
    if (accessMode === "read only" && this.openReader) {
      session.snapshot = await this.openReader();
      return session.snapshot.file.exec("pragma query_only = on; begin");
    }
    session.endTurn = await new Promise<() => void>((begin) => this.inTurn(() => new Promise<void>(begin)));
    // A plain `begin` takes the lock at its first write, and then fails at once if another process has written.
    await whenUnlocked(() => this.writer.file.exec("begin immediate"));
  }

  commitTransaction({ snapshot }: Session): Promise<void> {
    return whenUnlocked(() => (snapshot ?? this.writer).file.exec("commit"));
  }

  rollbackTransaction({ snapshot }: Session): Promise<void> {
    try {
      (snapshot ?? this.writer).file.exec("rollback");
    } catch {
      // After a full disk SQLite has rolled back by itself, and the first error is the one to report.
    }
    return Promise.resolve();
  }

  releaseConnection(session: Session): Promise<void> {
    session.snapshot?.close();
    session.endTurn?.();
    session.endTurn = undefined;
    return Promise.resolve();
  }

  destroy(): Promise<void> {
    return this.inTurn(() => {
      this.reader.close();
      this.writer.close();
    });
  }
}

class Session implements DatabaseConnection {
  /** Set while this session is in a transaction that writes. */
  endTurn?: () => void;
  /** The connection of a transaction that only reads. */
  snapshot?: Link;

  constructor(readonly driver: SqliteDriver) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { reader, writer, inTurn } = this.driver;
    return traced(query, "sqlite", async () => {
      if (this.snapshot) return this.snapshot.execute<Row>(query);
      if (this.endTurn) return writer.execute<Row>(query);
      if (onlyReads(query)) return reader.execute<Row>(query);
      return await inTurn(() =>
        whenUnlocked(() => writer.execute<Row>(query)).catch(async (error) => {
          if (!isVacuumRefused(query.sql, error)) throw error;
          await vacuumInChild(writer.path, query.sql, query.parameters);
          return { rows: [] };
        })
      );
    });
  }

  streamQuery(): never {
    throw new Error("Streaming is not supported: read in pages instead.");
  }
}

function onlyReads({ query, sql }: CompiledQuery): boolean {
  if (query.kind === "SelectQueryNode") return true;
  return /^\s*(?:select|with|explain)\b/i.test(sql) && !/\b(?:insert|update|delete)\s/i.test(sql);
}

async function whenUnlocked<T>(attempt: () => T): Promise<T> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  while (true) {
    try {
      return attempt();
    } catch (error) {
      if (!/database is (?:locked|busy)/.test(String(error)) || Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * 10));
    }
  }
}
