import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import type { CompiledQuery } from "kysely";

/** Runs a query in a span of its own, which holds the statement and never its values. */
export async function traced<T>(query: CompiledQuery, system: string, execute: () => Promise<T>): Promise<T> {
  if (!trace.getActiveSpan()?.isRecording()) return await execute();
  const operation = /[a-z]+/i.exec(query.sql)?.[0].toUpperCase() ?? "QUERY";
  const span = trace.getTracer("mcp-toolkit").startSpan(operation, {
    kind: SpanKind.CLIENT,
    attributes: {
      "db.system.name": system,
      "db.operation.name": operation,
      "db.query.text": withoutLiterals(query.sql),
    },
  });
  try {
    return await execute();
  } catch (error) {
    span.setStatus({ code: SpanStatusCode.ERROR });
    throw error;
  } finally {
    span.end();
  }
}

function withoutLiterals(statement: string): string {
  return statement.slice(0, 2000).replace(/'[^']*(?:'|$)/g, "?");
}

/** Postgres text cannot hold U+0000 and SQLite's functions stop at it. The stand-in has the same length. */
export function storable(value: unknown): unknown {
  return typeof value === "string" && value.includes("\0") ? value.replaceAll("\0", "\uFFFD") : value;
}
