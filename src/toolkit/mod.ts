/**
 * The parts of a guarded MCP server that belong to no field of work: scopes, confirmation, paging, durable tasks,
 * an audit trail and tracing, on SQLite or Postgres. See docs/toolkit.md.
 * @module
 */
export { MissingScope, SCOPE_OF_THE_TASK } from "./access.ts";
export { type AuditEntry, type AuditEvent, type AuditQuery, AuditTrail } from "./audit/trail.ts";
export type { Verdict } from "./audit/verify.ts";
export type { Boundary, Call, Caller, Records } from "./call.ts";
export { type Catalog, type CatalogEntry, catalogOf } from "./catalog.ts";
export type { Database, DatabaseKind } from "./database/database.ts";
export { describeDatabaseFault } from "./database/faults.ts";
export { openPostgres } from "./database/postgres.ts";
export { openSqlite } from "./database/sqlite.ts";
export { createToolkitTables } from "./database/tables.ts";
export { forgetRecord, forgetResults, reviseTaskArguments } from "./forget.ts";
export { type Binding, Handles } from "./handles.ts";
export type { Answer, InvokeOptions, Reply } from "./invoke.ts";
export { addLogSink, log, setLogLevel } from "./log.ts";
export type { Options } from "./options.ts";
export { type Cursor, onceForAllPages, Page, type PageRequest } from "./page.ts";
export { RateLimiter } from "./rate-limiter.ts";
export type { Content, FixedResource, LiveResource, Prompt, Resource } from "./resource.ts";
export { createToolServer, type Loaded, type ServerDefinition, type ToolServer } from "./server.ts";
export { getTaskTool } from "./tasks/get-task.ts";
export { ToolError } from "./tool-error.ts";
export { type AnyTool, type Question, type Tool, toolsFor } from "./tool.ts";
export { visible } from "./visible.ts";
