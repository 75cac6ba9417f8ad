import type { Kysely } from "kysely";
import type { JsonObject } from "./json.ts";
import type { PageRequest } from "./page.ts";

export interface Caller {
  /** Issuer and subject over HTTP; the local user otherwise. Handles and tasks are bound to it. */
  id: string;
  /** What the issuer calls them, for showing to colleagues. */
  name?: string;
  /** From the token, unless its issuer says that it is not verified. */
  email?: string;
  client?: string;
  scopes: ReadonlySet<string>;
  /** True over HTTP, where results must show no path of the server. */
  remote: boolean;
}

/** Ids by kind of record, such as `{ order: ["o1"] }`. */
export type Records = Readonly<Record<string, readonly string[] | string | undefined>>;

/** For an application in which not every caller may see every record. */
export interface Boundary {
  /** Runs each call, task and reading of a resource. */
  within<T>(caller: Caller, work: () => Promise<T>): Promise<T>;
  /** Runs before a stored result is given out. @throws {ToolError} if the caller may no longer see what it names. */
  check(records: () => Promise<Records>): Promise<void>;
}

/** What the pipeline gives a handler for one call. */
export interface Call<Tables> {
  readonly caller: Caller;
  readonly signal: AbortSignal;
  readonly page: PageRequest;
  /** Set once a destructive tool's question has been answered. */
  readonly confirmation?: { how: "user_confirmed" | "client_asserted"; reason?: string };
  /** The last checkpoint, when a task is taken up again. */
  readonly resumed?: unknown;

  /** @throws {ToolError} unless the caller also holds this scope. */
  require(scope: string): void;
  /**
   * The audit trail names every id in the arguments, in the result and in what a write returns. This adds those that
   * stand in none of them, such as the people in an exported file.
   */
  concerns(records: Records): void;
  /**
   * Runs another tool for the same caller, with the same checks, and gives its whole result.
   * @throws {ToolError} its failure.
   */
  invoke(tool: string, args: JsonObject): Promise<JsonObject>;
  /**
   * The only way to change anything: one transaction that also appends the audit row, spends the confirmation and,
   * in a task, saves the checkpoint that `work` set and makes sure that this replica still holds the lease.
   * Each write is one audit row, with the records named since the last. Its outcome is the `outcome` of what `work`
   * returns; else the only value that the tool's output allows for `outcome`; else `ok`.
   */
  write<T>(work: (transaction: Kysely<Tables>) => Promise<T>): Promise<T>;
  /** Inside `write`: where to go on from if this replica dies. */
  checkpoint(state: unknown): void;
  progress(done: number, total: number): void;
  /**
   * Asks yes or no from inside a task. Undefined when this client cannot be asked. An open question ends this run, by
   * throwing; the answer starts another from the last checkpoint, on any replica, in which the same words return it.
   */
  ask(message: string): Promise<boolean | undefined>;
}
