import type { Kysely } from "kysely";

export type DatabaseKind = "sqlite" | "postgres";

export interface Database<Tables> {
  readonly kind: DatabaseKind;
  /** Sees only what has been committed, also while a write is running. */
  readonly db: Kysely<Tables>;
  /**
   * Runs `work` in a transaction that excludes every other `write`, in any process, from its first statement on. So
   * checking and then inserting is safe. Calls do not nest: the inner one would wait for the outer for ever.
   */
  write<T>(work: (transaction: Kysely<Tables>) => Promise<T>): Promise<T>;
  /** Runs reads that all see the database as it was at the first of them. It holds up no write, however long it takes. */
  snapshot<T>(work: (transaction: Kysely<Tables>) => Promise<T>): Promise<T>;
  /** Whether a query has been sent and not yet answered. Never on SQLite, which answers at once. */
  isAnswering(): boolean;
  close(): Promise<void>;
}
