import { Hono, type MiddlewareHandler } from "@hono/hono";
import { cors } from "@hono/hono/cors";
import { validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { explain } from "../../toolkit/results.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import type { Authenticator } from "./authenticator.ts";
import { refuse } from "./http-refusal.ts";
import { LOOPBACK_NAMES } from "../../toolkit/loopback.ts";
import { McpEndpoint, stopping } from "./mcp-endpoint.ts";
import { within } from "../stop-signals.ts";
import { createTeamApp } from "../web/team.ts";

export interface HttpOptions {
  authenticator: Authenticator;
  /** Names that the server answers to, besides loopback and that of its own URL. */
  allowedHosts?: readonly string[];
  /** Web pages, by origin, that may call it from a browser. */
  allowedOrigins?: readonly string[];
  /** The OIDC client that the app at /app signs people in with. */
  webClientId?: string;
}

export interface HttpApp {
  fetch(request: Request): Response | Promise<Response>;
  /** Turns new requests away, hands tasks back, lets the calls in hand finish, and ends open streams. */
  stop(): Promise<void>;
}

const METADATA_PATH = "/.well-known/oauth-protected-resource";
const READY_WITHIN_MS = 3000;
/** Deno Deploy allows five seconds between its signal and the end. */
const CALLS_IN_HAND_MS = 4000;

/** Stateless Streamable HTTP, with its guards and health routes. It opens no socket. */
export function createHttpApp(server: ToolServer, options: HttpOptions): HttpApp {
  const { authenticator, allowedOrigins = [] } = options;
  const endpoint = new McpEndpoint(server, authenticator);
  const app = new Hono();
  let isStopping = false;

  // Probes come by address, not by name, so these two stand before the Host check.
  app.get("/healthz", (c) => c.json({ status: "alive" }));
  app.get("/readyz", async (c) => {
    const reason = isStopping ? "STOPPING" : await whyNotReady(server);
    return reason ? c.json({ status: "not ready", reason }, 503) : c.json({ status: "ready" });
  });

  app.use(checkHostAndOrigin(options));
  if (allowedOrigins.length > 0) {
    app.use(cors({ origin: [...allowedOrigins], exposeHeaders: ["WWW-Authenticate", "Retry-After"] }));
  }
  if (authenticator.oauth) {
    const { issuer, resource } = authenticator.oauth;
    const metadata = {
      resource,
      authorization_servers: [issuer],
      scopes_supported: server.scopes,
      bearer_methods_supported: ["header"],
    };
    const paths = new Set([METADATA_PATH, `${METADATA_PATH}/mcp`, METADATA_PATH + new URL(resource).pathname]);
    for (const path of paths) app.get(path, (c) => c.json(metadata, 200, { "Cache-Control": "public, max-age=300" }));
  }
  app.all("/mcp", (c) => isStopping ? stopping() : endpoint.fetch(c.req.raw));
  // The page names everything relative to itself.
  app.get("/app", (c) => c.redirect("app/"));
  app.use("/app/*", async (_, next) => isStopping ? stopping() : await next());
  app.route("/app/", createTeamApp(server, options));
  app.notFound((c) =>
    c.json({ error: "not_found", error_description: "The MCP endpoint is /mcp, and the app is at /app." }, 404)
  );
  app.onError((error, c) => c.json({ error: "server_error", error_description: explain(error).message }, 500));

  return {
    fetch: (request) => app.fetch(request),
    async stop() {
      isStopping = true;
      await within(CALLS_IN_HAND_MS, server.drain());
      // The last results are still on their way from the SDK to their responses.
      await new Promise((resolve) => setTimeout(resolve, 20));
      await endpoint.close();
    },
  };
}

async function whyNotReady(server: ToolServer): Promise<string | undefined> {
  let reason: string | undefined = "DATABASE_UNAVAILABLE";
  await within(
    READY_WITHIN_MS,
    server.ready().then(() => reason = undefined, (error) => reason = explain(error).label),
  );
  return reason;
}

/** Against DNS rebinding, and pages that post to a server on the visitor's own machine. Ports are ignored. */
function checkHostAndOrigin({ authenticator, allowedHosts = [], allowedOrigins = [] }: HttpOptions): MiddlewareHandler {
  const own = authenticator.oauth ? [new URL(authenticator.oauth.resource).hostname] : [];
  const hosts = [...LOOPBACK_NAMES, ...own, ...allowedHosts.map((host) => host.toLowerCase())];
  return async (c, next) => {
    const host = c.req.header("host") ?? new URL(c.req.url).host;
    if (!validateHostHeader(host, hosts).ok) {
      const description = "This server does not answer to that Host. Add the name to TALENT_ALLOWED_HOSTS.";
      return refuse(403, { error: "host_not_allowed", description });
    }
    const origin = c.req.header("origin");
    if (origin !== undefined && !allowedOrigins.includes(origin) && !validateOriginHeader(origin, hosts).ok) {
      const description = "Pages from that Origin may not call this server. Add it to TALENT_ALLOWED_ORIGINS.";
      return refuse(403, { error: "origin_not_allowed", description });
    }
    return await next();
  };
}
