import { getOAuthProtectedResourceMetadataUrl } from "@modelcontextprotocol/server";
import type { Caller } from "../../toolkit/call.ts";
import { refuse } from "./http-refusal.ts";
import { type Grant, InvalidToken, IssuerUnavailable, TokenVerifier } from "./oauth.ts";

/** Decides who a request is from. */
export interface Authenticator {
  /** The OAuth issuer and this server's URL, unless anyone may call. */
  readonly oauth?: { issuer: string; resource: string };
  authenticate(request: Request): Promise<Grant | Response>;
  insufficientScope(scope: string, caller: Caller): Response;
}

interface OAuthSettings {
  issuer: string;
  resource: string;
  /** In place of `resource`. */
  audiences?: readonly string[];
  /** What a client is told to ask for at its first login. Told nothing, it asks for every scope. */
  firstScopes?: readonly string[];
}

/** An OAuth 2.1 resource server: bearer tokens (RFC 6750), with challenges that lead to its metadata (RFC 9728). */
export function bearerTokens({ issuer, resource, audiences = [resource], firstScopes }: OAuthSettings): Authenticator {
  const verifier = new TokenVerifier({ issuer, audiences });
  const metadata = getOAuthProtectedResourceMetadataUrl(new URL(resource));
  const challenge = (parameters: Record<string, string>) => {
    const pairs = Object.entries({ ...parameters, resource_metadata: metadata });
    const quoted = pairs.map(([name, value]) => `${name}="${value.replace(/[^ -~]|["\\]/g, "")}"`);
    return { "WWW-Authenticate": `Bearer ${quoted.join(", ")}` };
  };
  const toLogIn: Record<string, string> = firstScopes ? { scope: firstScopes.join(" ") } : {};
  return {
    oauth: { issuer, resource },
    async authenticate(request) {
      const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
      if (!token) {
        // RFC 6750, 3.1: a request that made no attempt gets a challenge without an error code.
        const description = "Send an access token in the Authorization header, as: Bearer TOKEN";
        return refuse(401, { error: "unauthorized", description, headers: challenge(toLogIn) });
      }
      try {
        return await verifier.verify(token);
      } catch (error) {
        if (error instanceof InvalidToken) {
          const headers = challenge({ error: "invalid_token", error_description: error.message, ...toLogIn });
          return refuse(401, { error: "invalid_token", description: error.message, headers });
        }
        if (!(error instanceof IssuerUnavailable)) throw error;
        const description = `The token cannot be checked with the issuer, because ${error.message}. Try again shortly.`;
        return refuse(503, { error: "temporarily_unavailable", description, headers: { "Retry-After": "5" } });
      }
    },
    // A 2025 client logs in again for exactly the scopes named, and would lose those that it has.
    insufficientScope: (scope, { scopes }) =>
      lacks(scope, challenge({ error: "insufficient_scope", scope: [scope, ...scopes].join(" ") })),
  };
}

/** For development on loopback: every request is from `caller`. */
export function noAuthentication(caller: Caller): Authenticator {
  return {
    authenticate: () => Promise.resolve({ caller, expiresAt: Infinity }),
    insufficientScope: (scope) => lacks(scope),
  };
}

function lacks(scope: string, headers?: Record<string, string>): Response {
  return refuse(403, { error: "insufficient_scope", description: `This needs the scope ${scope}.`, headers });
}
