import assert from "node:assert/strict";
import { join } from "node:path";
import { startHttpServer } from "../support/http-server.ts";

const SUITE = "npm:@modelcontextprotocol/conformance@0.2.0-alpha.12";

/** The scenarios that fit any server. The others call tools that only the suite's own sample server has. */
const SCENARIOS = [
  "server-stateless",
  "server-initialize",
  "ping",
  "tools-list",
  "caching",
  "http-header-validation",
  "http-custom-header-server-validation",
  "dns-rebinding-protection",
  "resources-list",
  "prompts-list",
  "sep-2164-resource-not-found",
];

/** Checks of `server-stateless` that call such tools too. */
const NEED_THE_SAMPLE_TOOLS = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
];

Deno.test("the official conformance scenarios", async (t) => {
  const directory = await Deno.makeTempDir();
  await using server = await startHttpServer({ TALENT_DATA_DIR: directory }, { args: ["--dev"] });
  for (const scenario of SCENARIOS) {
    await t.step(scenario, async () => {
      const results = join(directory, scenario);
      const args = ["server", "--url", server.url, "--scenario", scenario, "--output-dir", results];
      const { stderr } = await new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", "--no-config", SUITE, ...args],
        stdin: "null",
        signal: AbortSignal.timeout(120_000),
      }).output();
      const [run] = await Array.fromAsync(Deno.readDir(results)).catch(() =>
        assert.fail(new TextDecoder().decode(stderr))
      );
      const checks = JSON.parse(await Deno.readTextFile(join(results, run.name, "checks.json")));
      const failed = checks.filter(({ id, status }) =>
        /FAILURE|WARNING/.test(status) && !NEED_THE_SAMPLE_TOOLS.includes(id)
      );
      assert.deepEqual(failed.map(({ id, errorMessage }) => `${id}: ${errorMessage}`), []);
      assert.ok(checks.some(({ status }) => status === "SUCCESS"));
    });
  }
  await server.stop();
  await Deno.remove(directory, { recursive: true });
});
