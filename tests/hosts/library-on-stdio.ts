// The library of the toolkit's tests, as a process. Its first argument is the scopes to grant.
import { serveOverStdio } from "../../src/hosts/mcp/stdio.ts";
import { openSqlite } from "../../src/toolkit/mod.ts";
import { createLibraryServer, createLibraryTables, SCOPES } from "../toolkit/library.ts";

const database = await openSqlite(":memory:");
await createLibraryTables(database);
const { app, server } = createLibraryServer(database);
Deno.unrefTimer(setInterval(() => app.watchers.forEach((changed) => changed()), 20));
await serveOverStdio(server, { id: "local", scopes: new Set(Deno.args[0]?.split(",") ?? SCOPES), remote: false });
