/** The app for a team, beside /mcp and behind the same guards. The page gets its token from the issuer by itself. */
import { Hono } from "@hono/hono";
import { ALL_SCOPES } from "../../features/shared/scopes.ts";
import type { Caller } from "../../toolkit/call.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import type { SignInSettings } from "../../web/tools.ts";
import type { Authenticator } from "../mcp/authenticator.ts";
import { refuse, REQUEST_BYTES, tooManyCalls } from "../mcp/http-refusal.ts";
import { issuerMetadata } from "../mcp/oauth.ts";
import { appRoutes, refusal } from "./routes.ts";

const NO_CLIENT = "To serve the app, set TALENT_WEB_CLIENT_ID to a public client of your OIDC issuer.";
const NO_ISSUER = "The sign-in service cannot be reached. Reload this page in a moment.";

export function createTeamApp(
  server: ToolServer,
  { authenticator, webClientId: clientId }: { authenticator: Authenticator; webClientId?: string },
): Hono {
  const { oauth } = authenticator;
  const app = new Hono();
  if (oauth && !clientId) return app.all("*", () => refuse(404, { error: "not_found", description: NO_CLIENT }));

  let metadata: SignInSettings["metadata"] | undefined;
  const discover = async (issuer: string) => metadata ??= await issuerMetadata(issuer).catch(() => undefined);
  // The page's policy names the token endpoint, which some issuers keep on another host than their own.
  app.get("/", async (_, next) => {
    if (oauth) await discover(oauth.issuer);
    await next();
  });
  const connectTo = () => metadata?.token_endpoint ? new URL(metadata.token_endpoint).origin : "";

  app.get("/sign-in", async (c) => {
    if (!oauth || !clientId) return c.json(null);
    const metadata = await discover(oauth.issuer);
    if (!metadata) return refusal(503, "ISSUER_UNAVAILABLE", NO_ISSUER);
    // The issuer grants those of the scopes that the user's roles allow.
    const scope = ["openid", ...ALL_SCOPES].join(" ");
    return c.json({ clientId, scope, resource: oauth.resource, metadata } satisfies SignInSettings);
  });

  /** In the order of /mcp, so that a stranger's body is never read. */
  async function callerOf(request: Request): Promise<Caller | Response> {
    const grant = await authenticator.authenticate(request);
    if (grant instanceof Response) return grant;
    // No page of another origin can send this type unasked, and with --dev there is no token to stop it.
    if (!/^application\/json\b/i.test(request.headers.get("content-type") ?? "")) {
      return refuse(415, { error: "unsupported_media_type", description: "Send the arguments as application/json." });
    }
    return tooManyCalls(server.limiter, server.limiter.wait(grant.caller.id)) ?? grant.caller;
  }
  app.route("/", appRoutes(server, { callerOf, connectTo, largestBodyMb: REQUEST_BYTES / 2 ** 20 }));
  return app;
}
