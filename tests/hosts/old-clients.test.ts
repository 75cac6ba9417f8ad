import assert from "node:assert/strict";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { addApplicants, MAIN, startTeam } from "../support/http-server.ts";

Deno.test("only clients that know resource_link get one, and the others find the address in the text", async () => {
  await using team = await startTeam();
  const replica = await team.replica();
  const { jobId } = await addApplicants(await replica.connect(), 1);
  const requestInit = { headers: { Authorization: `Bearer ${await team.token()}` } };
  const transports = [
    () => new StreamableHTTPClientTransport(new URL(replica.url), { requestInit }),
    () =>
      new StdioClientTransport({
        command: Deno.execPath(),
        args: ["run", "-A", MAIN],
        env: team.env,
        stderr: "ignore",
      }),
  ];
  for (const transport of transports) {
    for (const [revision, blocks] of [["2024-11-05", 1], ["2025-03-26", 1], ["2025-06-18", 2]]) {
      const client = new Client({ name: "old", version: "1.0.0" }, { supportedProtocolVersions: [revision] });
      await client.connect(transport());
      const { content } = await client.callTool({ name: "export_shortlist", arguments: { jobId, format: "csv" } })
        .finally(() => client.close());
      assert.equal(content.length, blocks, revision);
      assert.match(JSON.parse(content[0].text).uri, /^talent:/);
    }
  }
});
