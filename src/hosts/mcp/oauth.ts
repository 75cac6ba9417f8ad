import {
  createRemoteJWKSet,
  decodeProtectedHeader,
  errors,
  type JWTPayload,
  jwtVerify,
  type JWTVerifyGetKey,
} from "jose";
import type { Caller } from "../../toolkit/call.ts";
import { isSafeToTrust } from "../../toolkit/loopback.ts";

/** Asymmetric only: with a shared secret among them, the issuer's public key could be used to sign. */
const ALGORITHMS = [
  "RS256",
  "RS384",
  "RS512",
  "PS256",
  "PS384",
  "PS512",
  "ES256",
  "ES384",
  "ES512",
  "EdDSA",
  "Ed25519",
];
const ISSUER_TIMEOUT_MS = 5000;
/** The least time between two fetches of the keys, however many unknown key ids arrive. */
const KEYS_COOLDOWN_MS = 1000;
/** How long keys, and the tokens checked with them, are trusted without asking the issuer again. */
const TRUSTED_MS = 5 * 60_000;
const MOST_REMEMBERED = 10_000;

export interface Grant {
  caller: Caller;
  expiresAt: number;
}

/** The message is fit for a `WWW-Authenticate` header. */
export class InvalidToken extends Error {
  override readonly name = "InvalidToken";
}

/** The token may be good, but nothing can show it. */
export class IssuerUnavailable extends Error {
  override readonly name = "IssuerUnavailable";
}

/** Checks JWT access tokens for signature, issuer, audience and expiry (RFC 9068). */
export class TokenVerifier {
  readonly #issuer: string;
  readonly #audiences: string[];
  readonly #verified = new Map<string, { grant: Grant; until: number }>();
  #discovery?: Promise<{ issuer: string; keys: JWTVerifyGetKey }>;

  constructor({ issuer, audiences }: { issuer: string; audiences: readonly string[] }) {
    this.#issuer = issuer;
    this.#audiences = [...audiences];
  }

  /** @throws {InvalidToken | IssuerUnavailable} */
  async verify(token: string): Promise<Grant> {
    const known = this.#verified.get(token);
    if (known && Date.now() < known.until) return known.grant;
    this.#verified.delete(token);
    const grant = grantOf(await this.#claimsOf(token));
    if (this.#verified.size >= MOST_REMEMBERED) this.#verified.delete(this.#verified.keys().next().value!);
    this.#verified.set(token, { grant, until: Math.min(grant.expiresAt, Date.now() + TRUSTED_MS) });
    return grant;
  }

  async #claimsOf(token: string): Promise<JWTPayload> {
    try {
      // What is no JWT at all is refused without troubling the issuer.
      decodeProtectedHeader(token);
      const { issuer, keys } = await (this.#discovery ??= this.#discover());
      // The tolerance is for `nbf`, when the issuer's clock is ahead. `grantOf` allows none for expiry.
      const rules = { issuer, audience: this.#audiences, algorithms: ALGORITHMS, clockTolerance: 10 };
      return (await jwtVerify(token, keys, { ...rules, requiredClaims: ["exp", "sub"] })).payload;
    } catch (error) {
      if (error instanceof IssuerUnavailable) throw error;
      if (error instanceof errors.JWTExpired) throw new InvalidToken(EXPIRED);
      if (!(error instanceof errors.JWTClaimValidationFailed)) {
        throw new InvalidToken("The token is not signed by the issuer");
      }
      throw new InvalidToken(
        error.claim === "aud"
          ? `The token's audience must be ${this.#audiences.join(" or ")}`
          : `The token's ${error.claim} claim is missing or wrong`,
      );
    }
  }

  async #discover(): Promise<{ issuer: string; keys: JWTVerifyGetKey }> {
    try {
      const { issuer, jwks_uri } = await issuerMetadata(this.#issuer);
      return { issuer, keys: rotatingKeys(new URL(jwks_uri)) };
    } catch (cause) {
      this.#discovery = undefined;
      throw cause instanceof IssuerUnavailable
        ? cause
        : new IssuerUnavailable("its metadata cannot be fetched", { cause });
    }
  }
}

const EXPIRED = "The token has expired";

/**
 * The issuer's metadata, from where OpenID Connect puts it, or else RFC 8414.
 * @throws {IssuerUnavailable} when it is not fit for use, and what `fetch` throws when it cannot be reached.
 */
export async function issuerMetadata(configured: string): Promise<{ issuer: string; jwks_uri: string }> {
  const base = configured.replace(/\/$/, "");
  const { origin } = new URL(base);
  const places = [
    `${base}/.well-known/openid-configuration`,
    `${origin}/.well-known/oauth-authorization-server${base.slice(origin.length)}`,
  ];
  for (const place of places) {
    const response = await fetch(place, { signal: AbortSignal.timeout(ISSUER_TIMEOUT_MS), redirect: "error" });
    const text = await response.text();
    if (!response.ok) continue;
    const metadata = JSON.parse(text);
    if (metadata.issuer?.replace(/\/$/, "") !== base) throw new IssuerUnavailable("its metadata names another issuer");
    if (!isSafeToTrust(new URL(metadata.jwks_uri))) throw new IssuerUnavailable("its keys are not served over https");
    return metadata;
  }
  throw new IssuerUnavailable("it publishes no metadata");
}

function rotatingKeys(url: URL): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(url, {
    timeoutDuration: ISSUER_TIMEOUT_MS,
    cooldownDuration: KEYS_COOLDOWN_MS,
    cacheMaxAge: TRUSTED_MS,
  });
  return async (header, token) => {
    const wasCoolingDown = keys.coolingDown;
    try {
      return await keys(header, token).catch(async (error) => {
        if (!(error instanceof errors.JWKSNoMatchingKey && wasCoolingDown)) throw error;
        // The key may be newer than the last fetch, so its token waits for the next rather than being refused.
        await new Promise((resolve) => setTimeout(resolve, KEYS_COOLDOWN_MS + 10));
        return await keys(header, token);
      });
    } catch (cause) {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys) throw cause;
      throw new IssuerUnavailable("its keys cannot be fetched", { cause });
    }
  };
}

function grantOf({ iss, sub, exp, scope, scp, roles, azp, client_id, ...claims }: JWTPayload): Grant {
  if (exp! * 1000 <= Date.now()) throw new InvalidToken(EXPIRED);
  if (typeof sub !== "string" || sub === "") throw new InvalidToken("The token's sub claim is missing or wrong");
  // Entra ID puts an application's permissions, and a user's roles, in `roles`.
  const scopes = [scope, scp, roles].flat().flatMap((claim) =>
    typeof claim === "string" ? claim.match(/\S+/g) ?? [] : []
  );
  const client = [client_id, azp].find((claim) => typeof claim === "string");
  const [name, email] = [claims.name, claims.email].map((claim) => typeof claim === "string" && claim || undefined);
  // An issuer has no fragment, so this cannot be the id of another issuer's user.
  return {
    caller: {
      id: `${iss}#${sub}`,
      name,
      email: String(claims.email_verified) === "false" ? undefined : email,
      client,
      scopes: new Set(scopes),
      remote: true,
    },
    expiresAt: exp! * 1000,
  };
}
