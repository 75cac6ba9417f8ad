import { type AuthInfo, createMcpHandler, type McpHttpHandler, readRequestBody } from "@modelcontextprotocol/server";
import { MissingScope } from "../../toolkit/access.ts";
import type { Caller } from "../../toolkit/call.ts";
import { isObject, type JsonObject } from "../../toolkit/json.ts";
import { faultFields, log } from "../../toolkit/log.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import type { Authenticator } from "./authenticator.ts";
import { refuse, REQUEST_BYTES, REQUEST_TOO_LARGE, tooManyCalls } from "./http-refusal.ts";
import type { Grant } from "./oauth.ts";

const MOST_IN_A_BATCH = 100;
const LONGEST_LISTEN_MS = 24 * 3_600_000;
const LONGEST_REFUSAL = 2048;

/** `/mcp`: token, rate limit and size, in that order, so that a stranger's body is never read. */
export class McpEndpoint {
  readonly #server: ToolServer;
  readonly #authenticator: Authenticator;
  readonly #handler: McpHttpHandler;
  readonly #changed = (uri: string) => this.#handler.notify.resourceUpdated(uri);
  #closed = false;

  constructor(server: ToolServer, authenticator: Authenticator) {
    this.#server = server;
    this.#authenticator = authenticator;
    this.#handler = createMcpHandler(
      ({ authInfo, era }) => server.mcp(authInfo!.extra!.caller as Caller, { subscriptions: era === "modern" }),
      { onerror: (error) => log("debug", "protocol error", faultFields(error)) },
    );
  }

  async fetch(request: Request): Promise<Response> {
    const grant = await this.#authenticator.authenticate(request);
    if (grant instanceof Response) return grant;
    const { caller } = grant;
    const tooMany = tooManyCalls(this.#server.limiter, this.#server.limiter.wait(caller.id));
    if (tooMany) return tooMany;
    const body = request.method === "POST" ? await readJson(request) : undefined;
    if (body instanceof Response) return body;

    // Clients of March 2025 may send several messages in one request.
    const messages = [body].flat();
    if (messages.length > MOST_IN_A_BATCH) {
      return refuse(413, { error: "request_too_large", description: `A batch may hold ${MOST_IN_A_BATCH} messages.` });
    }
    // `invoke` counts the tool calls.
    const others = messages.filter((message) => !isObject(message) || message.method !== "tools/call").length;
    const { limiter } = this.#server;
    const tooManyAtOnce = tooManyCalls(
      limiter,
      limiter.wait(caller.id, messages.length) || limiter.take(caller.id, others),
    );
    if (tooManyAtOnce) return tooManyAtOnce;
    if (this.#closed) return stopping();
    if (isObject(body) && body.method === "subscriptions/listen") return await this.#listen(request, { body, grant });

    const response = await this.#handler.fetch(request, { parsedBody: body, authInfo: authInfoOf(caller) });
    return isObject(body) ? await this.#withStatus(response, caller) : response;
  }

  /** Only a 403 makes a client ask its user for a further scope, and only a 429 makes it wait. */
  async #withStatus(response: Response, caller: Caller): Promise<Response> {
    const reader = response.body?.getReader();
    if (!reader) return response;
    const { value: first } = await reader.read();
    const { error, scope, retryAfter } = first && first.length <= LONGEST_REFUSAL ? failureIn(first) : {} as JsonObject;
    const refusal = error === "INSUFFICIENT_SCOPE"
      ? this.#lacks(String(scope), caller)
      : error === "RATE_LIMITED" && tooManyCalls(this.#server.limiter, Number(retryAfter));
    if (refusal) {
      await reader.cancel();
      return refusal;
    }
    const rest = new ReadableStream<Uint8Array>({
      start: (stream) => first && stream.enqueue(first),
      pull: (stream) => reader.read().then(({ value }) => value ? stream.enqueue(value) : stream.close()),
      cancel: (reason) => reader.cancel(reason),
    });
    return new Response(rest, response);
  }

  /** Ends every stream and whatever is still running. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#handler.close();
  }

  /** A token may also hold the issuer's own scopes and roles, which a client could not ask for by those names. */
  #lacks(scope: string, caller: Caller): Response {
    const scopes = new Set(this.#server.scopes.filter((each) => caller.scopes.has(each)));
    return this.#authenticator.insufficientScope(scope, { ...caller, scopes });
  }

  /** Watches for as long as the stream is open, and ends the stream when its token expires. */
  async #listen(request: Request, { body, grant }: { body: JsonObject; grant: Grant }): Promise<Response> {
    const { caller, expiresAt } = grant;
    const ended = new AbortController();
    const filter = isObject(body.params) ? body.params.notifications : undefined;
    if (isObject(filter) && Array.isArray(filter.resourceSubscriptions)) {
      const subscriber = { caller, changed: this.#changed, signal: ended.signal };
      const { watched, refusal } = this.#server.subscribe(filter.resourceSubscriptions, subscriber);
      if (refusal instanceof MissingScope) {
        ended.abort();
        return this.#lacks(refusal.scope, caller);
      }
      filter.resourceSubscriptions = watched;
    }
    const response = await this.#handler.fetch(request, { parsedBody: body, authInfo: authInfoOf(caller) });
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

function authInfoOf(caller: Caller): AuthInfo {
  return { token: "", clientId: caller.client ?? "", scopes: [], extra: { caller } };
}

/** The failure that an answer begins with, as plain JSON or as the first event of a stream. Empty if it is none. */
function failureIn(chunk: Uint8Array): JsonObject {
  try {
    const { error, result } = JSON.parse(/\{.*\}/.exec(new TextDecoder().decode(chunk))?.[0] ?? "{}");
    return error?.data ?? (result?.isError ? JSON.parse(result.content[0].text) : {});
  } catch {
    return {};
  }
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
