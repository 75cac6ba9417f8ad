import { type AuthInfo, createMcpHandler, type McpHttpHandler, readRequestBody } from "@modelcontextprotocol/server";
import { MissingScope } from "../../toolkit/access.ts";
import type { Caller } from "../../toolkit/call.ts";
import { isObject, type JsonObject } from "../../toolkit/json.ts";
import { faultFields, log } from "../../toolkit/log.ts";
import { RateLimiter } from "../../toolkit/rate-limiter.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import type { Door } from "./http-door.ts";
import { refuse } from "./http-refusal.ts";
import { REQUEST_BYTES, REQUEST_TOO_LARGE } from "./limits.ts";
import type { Grant } from "./oauth.ts";

/** What one request carries through the SDK to its server, and back. */
interface Visit {
  caller: Caller;
  /** A scope that turned out to be missing only once the call was running. */
  lacked?: string;
}

const MOST_IN_A_BATCH = 100;
const LONGEST_LISTEN_MS = 24 * 3_600_000;

/** `/mcp`: token, rate limit, size and scope, in that order, so that a stranger's body is never read. */
export class McpEndpoint {
  readonly #server: ToolServer;
  readonly #door: Door;
  readonly #limiter: RateLimiter;
  readonly #handler: McpHttpHandler;
  readonly #changed = (uri: string) => this.#handler.notify.resourceUpdated(uri);
  #closed = false;

  constructor(server: ToolServer, { door, rateLimit }: { door: Door; rateLimit: number }) {
    this.#server = server;
    this.#door = door;
    this.#limiter = new RateLimiter(rateLimit);
    this.#handler = createMcpHandler(({ authInfo, era }) => {
      const visit = authInfo!.extra!.visit as Visit;
      return server.mcp(visit.caller, {
        subscriptions: era === "modern",
        failed: (error) => visit.lacked = error instanceof MissingScope ? error.scope : undefined,
      });
    }, { onerror: (error) => log("debug", "protocol error", faultFields(error)) });
  }

  async fetch(request: Request): Promise<Response> {
    const grant = await this.#door.admit(request);
    if (grant instanceof Response) return grant;
    const { caller } = grant;
    const tooMany = this.#limit(caller, 1);
    if (tooMany) return tooMany;
    const body = request.method === "POST" ? await readJson(request) : undefined;
    if (body instanceof Response) return body;

    // Clients of March 2025 may send several messages in one request.
    const messages = [body].flat();
    if (messages.length > MOST_IN_A_BATCH) {
      return refuse(413, { error: "request_too_large", description: `A batch may hold ${MOST_IN_A_BATCH} messages.` });
    }
    const tooManyAtOnce = messages.length > 1 && this.#limit(caller, messages.length - 1);
    if (tooManyAtOnce) return tooManyAtOnce;
    for (const message of messages) {
      const scope = await this.#server.missingScope(message, caller);
      if (scope) return this.#door.insufficientScope(scope);
    }
    if (this.#closed) return stopping();
    if (isObject(body) && body.method === "subscriptions/listen") return await this.#listen(request, { body, grant });

    const visit: Visit = { caller };
    const response = await this.#handler.fetch(request, { parsedBody: body, authInfo: authInfoOf(visit) });
    if (!visit.lacked || messages.length > 1) return response;
    // Only a 403 makes a client ask its user for the further scope.
    await response.body?.cancel();
    return this.#door.insufficientScope(visit.lacked);
  }

  /** Ends every stream and whatever is still running. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#handler.close();
  }

  #limit(caller: Caller, calls: number): Response | undefined {
    const seconds = this.#limiter.take(caller.id, calls);
    if (seconds === 0) return undefined;
    const description = `The limit is ${this.#limiter.perMinute} calls a minute. Try again in ${seconds} s.`;
    return refuse(429, { error: "rate_limited", description, headers: { "Retry-After": String(seconds) } });
  }

  /** Watches for as long as the stream is open, and ends the stream when its token expires. */
  async #listen(request: Request, { body, grant }: { body: JsonObject; grant: Grant }): Promise<Response> {
    const { caller, expiresAt } = grant;
    const ended = new AbortController();
    const filter = isObject(body.params) ? body.params.notifications : undefined;
    if (isObject(filter) && Array.isArray(filter.resourceSubscriptions)) {
      const uris = filter.resourceSubscriptions;
      filter.resourceSubscriptions = this.#server.subscribe(uris, {
        caller,
        changed: this.#changed,
        signal: ended.signal,
      });
    }
    const response = await this.#handler.fetch(request, { parsedBody: body, authInfo: authInfoOf({ caller }) });
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const expiry = setTimeout(() => ended.abort(), Math.min(expiresAt - Date.now(), LONGEST_LISTEN_MS));
    (response.body ?? new Blob().stream()).pipeTo(writable, { signal: ended.signal, preventAbort: true })
      .catch(() => writable.close()).catch(() => {})
      .finally(() => {
        clearTimeout(expiry);
        ended.abort();
      });
    return new Response(readable, response);
  }
}

export function stopping(): Response {
  const description = "This server is stopping, and did nothing. Try again.";
  return refuse(503, { error: "temporarily_unavailable", description, headers: { "Retry-After": "1" } });
}

function authInfoOf(visit: Visit): AuthInfo {
  return { token: "", clientId: visit.caller.client ?? "", scopes: [], extra: { visit } };
}

/** A body that cannot be parsed is refused here, so that nothing reaches the server unchecked. */
async function readJson(request: Request): Promise<unknown> {
  const declared = request.headers.get("content-length");
  try {
    // The runtime holds a body to its declared length, and reads such a body much faster than a stream.
    const body = declared !== null && Number(declared) <= REQUEST_BYTES && !request.headers.has("transfer-encoding")
      ? { tooLarge: false, text: await request.text() }
      : await readRequestBody(request, REQUEST_BYTES);
    if (body.tooLarge) return refuse(413, { error: "request_too_large", description: REQUEST_TOO_LARGE });
    return JSON.parse(body.text);
  } catch {
    const error = { code: -32700, message: "The request's body is not JSON." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
  }
}
