import assert from "node:assert/strict";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { ROOT } from "../../deploy/build/project.ts";
import { findProgram } from "../support/programs.ts";
import { install, scratchFolder } from "../support/shipped.ts";
import { connect } from "../support/smoke.ts";

const FROM_SOURCE = [Deno.execPath(), "run", "-A", "--config", join(ROOT, "deno.json"), join(ROOT, "src", "main.ts")];

Deno.test("the tools and versions that the build wrote down are those that the source gives", async () => {
  await using root = await scratchFolder();
  const built = await install(root.path);
  const env = { ...Deno.env.toObject(), TALENT_DATA_DIR: join(root.path, "data") };
  const listedBy = async ([command, ...args]) => {
    await using server = await connect(new StdioClientTransport({ command, args, env }));
    return (await server.client.listTools()).tools;
  };

  const versionsBy = async ([command, ...args]) => {
    await using server = await connect(new StdioClientTransport({ command, args, env, stderr: "ignore" }));
    return (await server.call("save_job", { title: "Nurse", requiredSkills: ["Triage"] })).job.versions;
  };
  const versions = await versionsBy([built]);
  assert.match(versions, /^reader \d+, parser \d+, advert \d+, scorer \d+/);
  assert.equal(await versionsBy(FROM_SOURCE), versions);
  assert.equal(await versionsBy([findProgram("deno-2.5"), ...FROM_SOURCE.slice(1)]), versions);

  const counts = new Set();
  for (const flags of [[], ["--read-only"], ["--toolsets", "resumes,notifications"]]) {
    const tools = await listedBy([built, "--stdio", ...flags]);
    assert.deepEqual(tools, await listedBy([...FROM_SOURCE, "--stdio", ...flags]));
    counts.add(tools.length);
  }
  assert.equal(counts.size, 3, "each flag leaves some tools out");
});
