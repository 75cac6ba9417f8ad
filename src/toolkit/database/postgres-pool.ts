import { Buffer } from "node:buffer";
import postgres from "postgres";
import { isLoopback } from "../loopback.ts";
import { ToolError } from "../tool-error.ts";

const OID = { bytea: 17, bigint: 20, numeric: 1700 };

const TYPES = {
  number: { to: 0, from: [OID.bigint, OID.numeric, 21, 23, 26, 700, 701], serialize: String, parse: Number },
  bytes: {
    to: OID.bytea,
    from: [OID.bytea],
    serialize: (bytes: Uint8Array) => `\\x${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("hex")}`,
    parse: (text: string) => new Uint8Array(Buffer.from(text.slice(2), "hex")),
  },
};

/** The message never quotes the URL, which holds a password. */
const badUrl = (advice: string) => new ToolError("DATABASE_UNAVAILABLE", `The Postgres URL is wrong. ${advice}`);

/** Where the driver would connect, by the URL and the PG variables. Making a pool connects to nothing. */
function hostsOf(url: string): string[] {
  if (/:\/\/[^/?@]*[/?][^=]*@/.test(url)) throw badUrl("In a password, write / as %2F and ? as %3F.");
  let options: postgres.ParsedOptions;
  try {
    options = postgres(url).options;
  } catch (error) {
    throw badUrl(
      (error as { syscall?: string }).syscall
        ? "The file that sslrootcert, sslcert or sslkey names cannot be read."
        : "One of the options after its ? has a value that Postgres does not know.",
    );
  }
  if (options.host.some((host) => /^[^:]*:[^:]*$/.test(host)) || options.port.some((port) => !(port < 65_536))) {
    throw badUrl("Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, with a port up to 65535.");
  }
  return options.host;
}

/** A pool with safe defaults, each of which the URL's query can replace. @throws {ToolError} for a mistaken URL. */
export function postgresPool(url: string, timeoutSeconds: number): postgres.Sql {
  const isLocal = hostsOf(url).every((host) => isLoopback(host.toLowerCase()) || host.startsWith("/"));
  const query = new URLSearchParams(url.split("?")[1]);
  const defaults = {
    ssl: isLocal || query.get("sslmode") ? undefined : "verify-full",
    connect_timeout: 5,
    // A server that is frozen, or cut off, closes no connection, so only a clock can end the wait.
    query_timeout: timeoutSeconds,
    queue_timeout: timeoutSeconds,
    cancel_timeout: 2,
    // Only a transaction pooler needs `prepare=false`, and PgBouncer loses the answers to pipelined queries.
    max_pipeline: query.get("prepare") === "false" ? 1 : undefined,
  };
  return postgres(url, {
    ...Object.fromEntries(Object.entries(defaults).filter(([name]) => !query.get(name))),
    // Notices would go to stdout, where they corrupt a stdio session.
    onnotice: () => {},
    // The default waits longer after each failure, up to 20 s, which would outlast a restart of the database.
    backoff: () => 0.1,
    types: TYPES,
  }) as unknown as postgres.Sql;
}
