/** The app over HTTP: its files, and `POST /api/TOOL`. Whoever mounts it says who is calling, and checks Host and Origin. */
import { Hono } from "@hono/hono";
import { bodyLimit } from "@hono/hono/body-limit";
import { etag } from "@hono/hono/etag";
import { secureHeaders } from "@hono/hono/secure-headers";
import { getMimeType } from "@hono/hono/utils/mime";
import type { Caller } from "../../toolkit/call.ts";
import type { Reply } from "../../toolkit/invoke.ts";
import { isObject } from "../../toolkit/json.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import { VERSION } from "../../version.ts";
import type { Session } from "../../web/tools.ts";
import { appFile } from "./files.ts";

export interface AppRouteOptions {
  /** The caller, or the response that refuses the request. */
  callerOf(request: Request): Caller | Response | Promise<Caller | Response>;
  /** What the page should know of where it runs. */
  about?: Partial<Session>;
  /** An origin other than its own that the page may fetch from, such as an issuer's. */
  connectTo?(): string;
  largestBodyMb?: number;
}

/** The page sends files of up to 100 MB, as base64. */
const LARGEST_BODY_MB = 140;

const STATUSES: Record<string, number> = {
  INSUFFICIENT_SCOPE: 403,
  TOOL_DISABLED: 403,
  TOOL_NOT_FOUND: 404,
  RATE_LIMITED: 429,
  INTERNAL_ERROR: 500,
  DATABASE_UNAVAILABLE: 503,
};

export const refusal = (status: number, error: string, message: string): Response =>
  Response.json({ success: false, error, message }, { status });

function responseTo(reply: Reply): Response {
  if (reply.type === "success") return Response.json(reply.body);
  if (reply.type === "failure") return Response.json(reply.body, { status: STATUSES[reply.body.error] ?? 400 });
  if (reply.type === "task") return Response.json({ success: true, taskId: reply.task.id }, { status: 202 });
  const { message, preview, state: confirmationHandle } = reply;
  return Response.json({ success: true, outcome: "confirmation_required", message, preview, confirmationHandle });
}

/** Gives everyone's names, and records the caller's if it is new. Names are a courtesy, so a failure gives none. */
async function meetColleagues(server: ToolServer, caller: Caller & { name: string }): Promise<Record<string, string>> {
  const reply = await server.invoke("list_colleagues", {}, caller);
  if (reply.type !== "success") return {};
  const names = reply.body.names as Record<string, string>;
  if (names[caller.id] !== caller.name) await server.invoke("save_own_name", {}, caller);
  return { ...names, [caller.id]: caller.name };
}

/** Nothing inline and nothing from elsewhere, so even markup that got into the page could neither run nor call out. */
function contentPolicy(connectTo?: () => string) {
  const [self, none] = [["'self'"], ["'none'"]];
  return {
    defaultSrc: none,
    // pdf.js decodes scans' pictures with WebAssembly.
    scriptSrc: [...self, "'wasm-unsafe-eval'"],
    workerSrc: self,
    styleSrc: self,
    fontSrc: self,
    imgSrc: [...self, "blob:", "data:"],
    connectSrc: connectTo ? [...self, connectTo] : self,
    baseUri: none,
    formAction: none,
    frameAncestors: none,
  };
}

/** The page names everything relative to itself, so mount this where its address ends in a slash. */
export function appRoutes(server: ToolServer, options: AppRouteOptions): Hono<{ Variables: { caller: Caller } }> {
  const { callerOf, about, connectTo, largestBodyMb = LARGEST_BODY_MB } = options;
  const app = new Hono<{ Variables: { caller: Caller } }>();
  app.use(secureHeaders({ contentSecurityPolicy: contentPolicy(connectTo), strictTransportSecurity: false }));

  for (const path of ["/session", "/api/*"]) {
    app.use(path, async (c, next) => {
      const caller = await callerOf(c.req.raw);
      if (caller instanceof Response) return caller;
      c.set("caller", caller);
      await next();
      return c.header("Cache-Control", "no-store");
    });
  }
  app.post("/session", async (c) => {
    const { caller } = c.var;
    const session: Session = {
      user: caller.name ?? caller.id,
      colleagues: caller.name ? await meetColleagues(server, { ...caller, name: caller.name }) : {},
      storageKey: caller.id,
      tools: server.allowed(caller),
      version: VERSION,
    };
    return c.json({ ...session, ...about });
  });

  const onError = () => refusal(413, "TOO_LARGE", `That is more than ${largestBodyMb} MB at once. Send it in parts.`);
  app.post("/api/:tool", bodyLimit({ maxSize: largestBodyMb * 1024 * 1024, onError }), async (c) => {
    const body: unknown = await c.req.json().catch(() => undefined);
    if (!isObject(body)) {
      return refusal(400, "INVALID_PARAMS", "The body must be the tool's arguments, as a JSON object.");
    }
    const { confirmationHandle: state, ...args } = body;
    // RFC 7240. A page that follows a task cannot answer one, so it is not asked.
    const takesTasks = c.req.header("prefer") === "respond-async";
    const answer = typeof state === "string" ? { state, confirmed: true } : undefined;
    const how = { wholeResult: true, takesTasks, canAsk: !takesTasks, answer };
    return responseTo(await server.invoke(c.req.param("tool"), args, c.var.caller, how));
  });

  app.on("GET", ["/", "/:name{.+}"], etag(), async (c) => {
    const name = c.req.param("name") ?? "index.html", file = await appFile(name);
    if (!file) return refusal(404, "NOT_FOUND", "The app has no such file.");
    const type = getMimeType(name) ?? "application/octet-stream";
    return c.body(file as Uint8Array<ArrayBuffer>, 200, { "Content-Type": type, "Cache-Control": "no-cache" });
  });
  return app;
}
