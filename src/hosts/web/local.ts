/** The app for the one person at this computer. Any web page, and any other account here, can reach its port. */
import { createHash, randomBytes } from "node:crypto";
import { Hono } from "@hono/hono";
import { bodyLimit } from "@hono/hono/body-limit";
import type { Caller } from "../../toolkit/call.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import type { Session } from "../../web/tools.ts";
import { appRoutes, refusal } from "./routes.ts";

export interface LocalApp {
  fetch(request: Request): Response | Promise<Response>;
  /** A link that signs one browser in, once. */
  link: string;
}

const secret = (): string => randomBytes(32).toString("base64url");
/** Secrets are compared by digest, so the time that a comparison takes tells nothing. */
const digestOf = (text: unknown): string => createHash("sha256").update(String(text)).digest("hex");

export function createLocalApp(
  server: ToolServer,
  { port, caller, about }: { port: number; caller: Caller; about?: Partial<Session> },
): LocalApp {
  const { host, origin } = new URL(`http://127.0.0.1:${port}`);
  const [token, credential] = [secret(), secret()];
  let unspent: string | undefined = digestOf(token);
  const app = new Hono();

  // The port counts: a page on another local port is someone else's.
  app.use(async (c, next) => {
    const isOwn = (c.req.header("host") ?? new URL(c.req.url).host) === host &&
      (c.req.header("origin") ?? origin) === origin;
    return isOwn ? await next() : refusal(403, "FORBIDDEN", `Only the app's own page, at ${origin}, may call it.`);
  });
  // The page keeps the credential in its own storage. A cookie would go to every port of this host.
  app.post("/credential", bodyLimit({ maxSize: 1024 }), async (c) => {
    const body = await c.req.json<{ token?: unknown } | null>().catch(() => undefined);
    if (digestOf(body?.token) !== unspent) {
      return refusal(401, "LINK_SPENT", "This link has been used, or is not ours.");
    }
    unspent = undefined;
    return c.json({ credential }, 200, { "Cache-Control": "no-store" });
  });
  const callerOf = (request: Request) =>
    digestOf(request.headers.get("authorization")) === digestOf(`Bearer ${credential}`)
      ? caller
      : refusal(401, "SIGNED_OUT", "This page is not signed in. Start talent-mcp again, and use its new link.");
  app.route("/", appRoutes(server, { callerOf, about }));
  return { fetch: (request) => app.fetch(request), link: `${origin}/#token=${token}` };
}
