import {
  type Attributes,
  context,
  type Counter,
  type Histogram,
  isSpanContextValid,
  metrics,
  propagation,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { log } from "./log.ts";

export interface Operation {
  method: string;
  /** The name of a tool or resource from the registry. Never a URI, which may hold a file name. */
  target: string;
  /** A resource's URI as it is declared, with its variables unfilled. */
  uriTemplate?: string;
  /** The request's `_meta`, which may carry `traceparent`, `tracestate` and `baggage`. */
  carrier?: Readonly<Record<string, unknown>>;
}

export interface Observation {
  readonly traceId: string;
  /** Set this to the failure's label. */
  error?: string;
}

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

let instruments: { duration: Histogram; errors: Counter } | undefined;

/** Made on first use: an instrument made before a provider is registered records nothing, for good. */
function createInstruments(): NonNullable<typeof instruments> {
  const meter = metrics.getMeter("mcp-toolkit");
  return {
    duration: meter.createHistogram("mcp.server.operation.duration", {
      unit: "s",
      advice: { explicitBucketBoundaries: SECONDS },
    }),
    errors: meter.createCounter("mcp.server.operation.errors"),
  };
}

/** As OpenTelemetry's conventions for MCP name them. */
function attributesOf({ method, target, uriTemplate }: Operation): Attributes {
  const isTool = method === "tools/call" || method === "tasks/run";
  return {
    "mcp.method.name": method,
    ...isTool && { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": target },
    ...uriTemplate && { "mcp.resource.uri": uriTemplate },
  };
}

/** Runs `work` in a span that continues the client's trace, then records its time and logs one line. */
export function observe<T>(operation: Operation, work: (observation: Observation) => Promise<T>): Promise<T> {
  const { method, target, carrier = {} } = operation;
  const attributes = attributesOf(operation);
  const parent = propagation.extract(context.active(), carrier);
  const options = { kind: SpanKind.SERVER, attributes };
  return trace.getTracer("mcp-toolkit").startActiveSpan(`${method} ${target}`, options, parent, async (span) => {
    const ids = span.spanContext();
    const observation: Observation = { traceId: isSpanContextValid(ids) ? ids.traceId : traceIdIn(carrier) };
    const start = performance.now();
    try {
      return await work(observation);
    } finally {
      const ms = performance.now() - start;
      const { error, traceId } = observation;
      const labels = error ? { ...attributes, "error.type": error } : attributes;
      instruments ??= createInstruments();
      instruments.duration.record(ms / 1000, labels);
      if (error) {
        instruments.errors.add(1, labels);
        span.setAttribute("error.type", error).setStatus({ code: SpanStatusCode.ERROR });
      }
      log("info", method, { target, error, ms: Math.round(ms), traceId });
      span.end();
    }
  });
}

/** With no tracing set up, the audit trail and the log still carry the client's trace id, or else share a new one. */
function traceIdIn({ traceparent }: Readonly<Record<string, unknown>>): string {
  const given = typeof traceparent === "string" ? /^\w\w-([0-9a-f]{32})-/.exec(traceparent)?.[1] : undefined;
  return given ?? crypto.randomUUID().replaceAll("-", "");
}

/** The current place in the trace, for work that goes on elsewhere. */
export function currentTraceparent(traceId: string): string {
  const ids = trace.getActiveSpan()?.spanContext();
  return `00-${traceId}-${ids?.spanId ?? "0".repeat(16)}-0${(ids?.traceFlags ?? 0) & 1}`;
}
