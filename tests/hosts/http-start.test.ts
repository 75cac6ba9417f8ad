import assert from "node:assert/strict";
import { openHttpHost, serveOverHttp } from "../../src/hosts/mcp/http.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { connectOverHttp } from "../support/http-client.ts";
import { guardedEnv, startHttpServer } from "../support/http-server.ts";

Deno.test("it refuses to start unguarded, and names all that is missing", async () => {
  const all = guardedEnv({ url: "https://login.example.com" });
  const start = (changes) => openHttpHost(readSettings({ ...all, ...changes }));
  const needed = ["TALENT_AUTH_ISSUER", "TALENT_PUBLIC_URL", "TALENT_HANDLE_SIGNING_KEY"];
  for (const missing of [needed, ...needed.map((name) => [name])]) {
    const { message } = await start(Object.fromEntries(missing.map((name) => [name, ""]))).catch((error) => error);
    assert.deepEqual(needed.filter((name) => message.includes(name)), missing);
  }
  await assert.rejects(start({ TALENT_AUTH_ISSUER: "http://login.example.com" }), /https/);
  await assert.rejects(serveOverHttp(readSettings({}), { dev: true, host: "0.0.0.0" }), /loopback only/);
});

for (const signal of Deno.build.os === "windows" ? [] : ["SIGTERM", "SIGINT"]) {
  Deno.test(`--dev warns, seeds a database of its own, and stops cleanly on ${signal} with a stream open`, async () => {
    const directory = await Deno.makeTempDir();
    await using server = await startHttpServer({ TALENT_DATA_DIR: directory }, { args: ["--dev"] });
    await using connected = await connectOverHttp(server.url);
    assert.ok((await connected.call("search_jobs")).totalMatches > 1);
    await connected.client.listen({ resourceSubscriptions: ["notifications://recent"] });
    assert.equal((await server.stop(signal)).code, 0);
    // Deno itself prints one notice about `request.signal`, by which the SDK learns that a client has gone.
    const lines = server.log().trim().split("\n").map((line) => JSON.parse(line));
    assert.match(lines.find(({ level }) => level === "warn").message, /NO AUTHENTICATION/);
    assert.deepEqual([...Deno.readDirSync(directory)].map(({ name }) => name), ["dev"]);
    await Deno.remove(directory, { recursive: true });
  });
}
