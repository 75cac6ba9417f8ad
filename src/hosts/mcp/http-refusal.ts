import { metrics } from "@opentelemetry/api";
import { log } from "../../toolkit/log.ts";
import type { RateLimiter } from "../../toolkit/rate-limiter.ts";

export interface Refusal {
  /** The label to branch on. OAuth's own, where it has one. */
  error: string;
  description: string;
  headers?: Record<string, string>;
}

const loggedAt = new Map<string, number>();
const sinceLogged = new Map<string, number>();

/**
 * An answer given before a request reaches the MCP server. These are counted, and logged at most once a second for each
 * label: anyone on the network can cause them, and must not be able to fill the log or the audit trail.
 */
export function refuse(status: number, { error, description, headers }: Refusal): Response {
  metrics.getMeter("talent-mcp").createCounter("http.server.refusals")
    .add(1, { "http.response.status_code": status, "error.type": error });
  const count = (sinceLogged.get(error) ?? 0) + 1;
  const isDue = Date.now() - (loggedAt.get(error) ?? 0) >= 1000;
  sinceLogged.set(error, isDue ? 0 : count);
  if (isDue) {
    loggedAt.set(error, Date.now());
    log("warn", "request refused", { status, error, count, description });
  }
  return Response.json({ error, error_description: description }, { status, headers });
}

/** The largest request, on either host. */
export const REQUEST_BYTES = 40 * 1024 * 1024;

export const REQUEST_TOO_LARGE =
  "A request may be 40 MB at most. Send fewer documents at a time, or put them in the resume folder.";

/** The refusal of a caller who must wait that long, if at all. */
export function tooManyCalls(limiter: RateLimiter, seconds: number): Response | undefined {
  if (seconds === 0) return undefined;
  const { message: description } = limiter.refusal(seconds);
  return refuse(429, { error: "rate_limited", description, headers: { "Retry-After": String(seconds) } });
}
