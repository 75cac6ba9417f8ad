import { exportJWK, generateKeyPair, SignJWT } from "jose";

export interface TestIssuer extends AsyncDisposable {
  url: string;
  /** While true, every request is answered with 503. */
  down: boolean;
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
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (issuer.down) return new Response(null, { status: 503 });
    const { pathname } = new URL(request.url);
    if (pathname === "/keys") return Response.json({ keys: published });
    if (pathname === "/.well-known/openid-configuration") {
      return Response.json({ issuer: url, jwks_uri: `${url}/keys`, token_endpoint: `${url}/token` });
    }
    if (pathname !== "/token") return new Response(null, { status: 404 });
    const { client_id, scope, resource } = Object.fromEntries(await request.formData());
    return Response.json({
      access_token: await issuer.token({ client_id, scope, aud: resource }),
      token_type: "Bearer",
    });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  const issuer: TestIssuer = {
    url,
    down: false,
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
