import assert from "node:assert/strict";
import { join } from "node:path";
import { runProgram } from "../support/programs.ts";
import { install, scratchFolder } from "../support/shipped.ts";

const INSPECTOR = "npm:@modelcontextprotocol/inspector@2.12.0";

Deno.test("the MCP Inspector's command line lists and calls the tools of the installed build", async () => {
  await using root = await scratchFolder();
  const server = [await install(root.path), "-e", `TALENT_DATA_DIR=${join(root.path, "data")}`];
  const { denoDir } = JSON.parse(await runProgram(Deno.execPath(), { args: ["info", "--json"] }));
  const inspect = async (...args: string[]) =>
    JSON.parse(
      await runProgram(Deno.execPath(), {
        args: ["run", "--allow-all", "--no-config", INSPECTOR, "--cli", ...server, "--method", ...args],
        cwd: root.path,
        // The Inspector has settings of its own in the home folder.
        env: { HOME: root.path, DENO_DIR: denoDir },
      }),
    );

  const { tools } = await inspect("tools/list");
  assert.ok(tools.some((tool) => tool.name === "rank_candidates"));
  const { structuredContent } = await inspect(
    "tools/call",
    ...["--tool-name", "extract_skills", "--tool-arg", "text=Five years of wound care and phlebotomy"],
  );
  assert.deepEqual(structuredContent.skills.map((skill) => skill.displayName).sort(), ["Phlebotomy", "Wound care"]);
});
