import { getOAuthProtectedResourceMetadataUrl } from "@modelcontextprotocol/server";
import type { Caller } from "../../toolkit/call.ts";
import { refuse } from "./http-refusal.ts";
import { type Grant, InvalidToken, IssuerUnavailable, TokenVerifier } from "./oauth.ts";

/** Decides who a request is from. */
export interface Door {
  /** The OAuth issuer and this server's URL, unless the door is open to all. */
  readonly oauth?: { issuer: string; resource: string };
  admit(request: Request): Promise<Grant | Response>;
  insufficientScope(scope: string): Response;
}

/** An OAuth 2.1 resource server: bearer tokens (RFC 6750), with challenges that lead to its metadata (RFC 9728). */
export function oauthDoor({ issuer, resource }: { issuer: string; resource: string }): Door {
  const verifier = new TokenVerifier({ issuer, audience: resource });
  const metadata = getOAuthProtectedResourceMetadataUrl(new URL(resource));
  const challenge = (parameters: Record<string, string>) => {
    const pairs = Object.entries({ ...parameters, resource_metadata: metadata });
    const quoted = pairs.map(([name, value]) => `${name}="${value.replace(/[^ -~]|["\\]/g, "")}"`);
    return { "WWW-Authenticate": `Bearer ${quoted.join(", ")}` };
  };
  return {
    oauth: { issuer, resource },
    async admit(request) {
      const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
      if (!token) {
        // RFC 6750, 3.1: a request that made no attempt gets a challenge without an error code.
        const description = "Send an access token in the Authorization header, as: Bearer TOKEN";
        return refuse(401, { error: "unauthorized", description, headers: challenge({}) });
      }
      try {
        return await verifier.verify(token);
      } catch (error) {
        if (error instanceof InvalidToken) {
          const headers = challenge({ error: "invalid_token", error_description: error.message });
          return refuse(401, { error: "invalid_token", description: error.message, headers });
        }
        if (!(error instanceof IssuerUnavailable)) throw error;
        const description = `The token cannot be checked with the issuer, because ${error.message}. Try again shortly.`;
        return refuse(503, { error: "temporarily_unavailable", description, headers: { "Retry-After": "5" } });
      }
    },
    insufficientScope: (scope) => lacks(scope, challenge({ error: "insufficient_scope", scope })),
  };
}

/** For development on loopback: every request is from `caller`. */
export function openDoor(caller: Caller): Door {
  return { admit: () => Promise.resolve({ caller, expiresAt: Infinity }), insufficientScope: (scope) => lacks(scope) };
}

function lacks(scope: string, headers?: Record<string, string>): Response {
  return refuse(403, { error: "insufficient_scope", description: `This needs the scope ${scope}.`, headers });
}
