import assert from "node:assert/strict";
import { startTeam } from "../support/http-server.ts";
import { findProgram, freePort, runProgram } from "../support/programs.ts";

Deno.test("the curl commands in the docs go from a token to a confirmed rejection", async () => {
  const page = await Deno.readTextFile(new URL("../../docs/http.md", import.meta.url));
  const section = page.split(/^## /m).find((text) => text.startsWith("Walk-through"));
  const script = [...section.matchAll(/```sh\n(.*?)```/gs)].map((match) => match[1]).join("");
  ["curl", "jq"].forEach((name) => findProgram(name));

  const port = freePort();
  const url = `http://127.0.0.1:${port}/mcp`;
  await using team = await startTeam({ TALENT_PUBLIC_URL: url, TALENT_MIGRATE_AND_SEED: "true" });
  await team.replica({ port });
  const env = { MCP_URL: url, CLIENT_ID: "script", CLIENT_SECRET: "not checked", no_proxy: "127.0.0.1" };
  const output = await runProgram("bash", { args: ["-euo", "pipefail", "-c", script], env });

  const [first, second, asked, ...ends] = output.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(new Set([...first.titles, ...second.titles]).size, 4);
  assert.equal(asked.resultType, "input_required");
  assert.match(asked.question, /The post is filled/);
  assert.deepEqual(ends, [...script.matchAll(/^# (\{.*)$/gm)].map((match) => JSON.parse(match[1])));
  assert.equal(ends[0].outcome, "rejected");
});
