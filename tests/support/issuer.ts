import { createHash } from "node:crypto";
import { exportJWK, generateKeyPair, SignJWT } from "jose";

export interface TestIssuer extends AsyncDisposable {
  url: string;
  /** While true, every request is answered with 503. */
  down: boolean;
  /** Who is signed in at the issuer. A browser that comes to sign in gets their token, or is refused without them. */
  user?: { sub: string; scopes: readonly string[] };
  /** How long a browser's tokens last. */
  seconds: number;
  /** How many refresh tokens it has taken. It takes each once. */
  renewals: number;
  /** `claims` replace the usual ones; one that is undefined is left out. */
  token(claims: Record<string, unknown>): Promise<string>;
  /** Signs with a new key from now on, and publishes it beside the old. */
  rotate(): Promise<void>;
}

/**
 * An OpenID Connect issuer on loopback. Its token endpoint gives any client the scopes that it asks for, for the
 * `resource` that it names.
 */
export async function startIssuer(): Promise<TestIssuer> {
  const published: object[] = [];
  let signing: { kid: string; privateKey: CryptoKey };
  const grants = new Map<string, Record<string, string>>();
  const remember = (request: Record<string, string>) => {
    const key = crypto.randomUUID();
    grants.set(key, request);
    return key;
  };
  const backTo = (address: string, answer: Record<string, string>) =>
    Response.redirect(`${address}?${new URLSearchParams(answer)}`);

  async function browserTokens({ code, code_verifier = "", refresh_token }: Record<string, string>) {
    const headers = { "Access-Control-Allow-Origin": "*" };
    const asked = grants.get(code ?? refresh_token), { user, seconds } = issuer;
    grants.delete(code ?? refresh_token);
    const isProved = !code || createHash("sha256").update(code_verifier).digest("base64url") === asked?.code_challenge;
    if (!asked || !user || !isProved) return Response.json({ error: "invalid_grant" }, { status: 400, headers });
    if (refresh_token) issuer.renewals++;
    const scope = asked.scope.split(" ").filter((each) => each === "openid" || user.scopes.includes(each)).join(" ");
    const claims = { sub: user.sub, azp: asked.client_id, exp: Math.floor(Date.now() / 1000) + seconds };
    return Response.json({
      access_token: await issuer.token({ ...claims, scope, aud: asked.resource }),
      id_token: await issuer.token({ ...claims, aud: asked.client_id }),
      ...{ refresh_token: remember(asked), token_type: "Bearer", expires_in: seconds },
    }, { headers });
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (issuer.down) return new Response(null, { status: 503 });
    const { pathname, searchParams } = new URL(request.url), query = Object.fromEntries(searchParams);
    if (pathname === "/keys") return Response.json({ keys: published });
    if (pathname === "/.well-known/openid-configuration") {
      return Response.json({
        issuer: url,
        jwks_uri: `${url}/keys`,
        token_endpoint: `${url}/token`,
        authorization_endpoint: `${url}/authorize`,
        end_session_endpoint: `${url}/end`,
      });
    }
    if (pathname === "/authorize") {
      const answer = issuer.user
        ? { code: remember(query) }
        : { error: "access_denied", error_description: "No entry" };
      return backTo(query.redirect_uri, { ...answer, state: query.state });
    }
    if (pathname === "/end") {
      issuer.user = undefined;
      return backTo(query.post_logout_redirect_uri, { state: query.state });
    }
    if (pathname !== "/token") return new Response(null, { status: 404 });
    const form = Object.fromEntries(await request.formData()), { client_id, scope, resource } = form;
    if (form.code || form.refresh_token) return await browserTokens(form);
    return Response.json({
      access_token: await issuer.token({ client_id, scope, aud: resource }),
      token_type: "Bearer",
    });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  const issuer: TestIssuer = {
    url,
    down: false,
    seconds: 600,
    renewals: 0,
    token: (claims) =>
      new SignJWT({ iss: url, sub: "ada", azp: "test-client", exp: Math.floor(Date.now() / 1000) + 600, ...claims })
        .setProtectedHeader({ alg: "ES256", kid: signing.kid }).sign(signing.privateKey),
    async rotate() {
      const { publicKey, privateKey } = await generateKeyPair("ES256");
      signing = { kid: `key-${published.length}`, privateKey };
      published.push({ ...await exportJWK(publicKey), kid: signing.kid, alg: "ES256" });
    },
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  await issuer.rotate();
  return issuer;
}
