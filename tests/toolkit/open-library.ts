import { createHttpApp } from "../../src/hosts/mcp/http-app.ts";
import { noAuthentication } from "../../src/hosts/mcp/authenticator.ts";
import { AuditTrail, setLogLevel } from "../../src/toolkit/mod.ts";
import { freshDatabase } from "../support/database.ts";
import { connectOverHttp } from "../support/http-client.ts";
import { createLibraryServer, createLibraryTables, KEY, SCOPES } from "./library.ts";

// Tests provoke refusals and faults, whose log lines would only clutter the output.
setLogLevel("off");

/** A library on a fresh database, with one replica. `replica` adds another; clients reach them without a socket. */
export async function openLibrary(options = {}) {
  const database = await freshDatabase();
  await createLibraryTables(database);
  const closers = [];
  const replicaOn = (connection, more) => {
    const { app, server } = createLibraryServer(connection, { ...options, ...more });
    closers.push(() => server.close());
    const connect = async ({ user = "ada", scopes = SCOPES, ...client } = {}) => {
      const http = createHttpApp(server, {
        authenticator: noAuthentication({ id: user, scopes: new Set(scopes), remote: true }),
      });
      const fetch = async (url, init) => await http.fetch(new Request(url, init));
      const connected = await connectOverHttp("http://localhost/mcp", { ...client, fetch });
      closers.push(() => connected.client.close());
      return connected;
    };
    return { app, server, connect };
  };
  const trail = new AuditTrail(database, [KEY]);
  return {
    ...replicaOn(database),
    database,
    trail,
    replica: async (more) => replicaOn(await database.connect(), more),
    rows: (table) => database.db.selectFrom(table).selectAll().execute(),
    /** Oldest first. */
    events: async (query) =>
      (await trail.list({ page: { size: 1000 }, ...query })).rows.map((row) => row.item).reverse(),
    async [Symbol.asyncDispose]() {
      for (const close of closers.reverse()) await close();
      await database[Symbol.asyncDispose]();
    },
  };
}
