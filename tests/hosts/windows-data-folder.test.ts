import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Environment } from "../../src/hosts/environment.ts";
import { earlierDataFolders, windowsDataFolder } from "../../src/hosts/windows-data-folder.ts";
import { scratchFolder } from "../support/shipped.ts";

const [ORDINARY, PRIVATE] = ["talent-mcp", "Packages/Claude_abc123/LocalCache/Local/talent-mcp"];

Deno.test("on Windows the data leaves AppData, and of two databases the larger moves and the other stays", async () => {
  const cases = [{}, { [ORDINARY]: "a" }, { [PRIVATE]: "a" }, { [PRIVATE]: "a", [ORDINARY]: "larger" }];
  for (const databases of cases) {
    await using home = await scratchFolder();
    const env = new Environment({ USERPROFILE: home.path, LOCALAPPDATA: join(home.path, "Local"), HOME: "/elsewhere" });
    for (const [name, content] of Object.entries(databases)) {
      mkdirSync(join(home.path, "Local", name), { recursive: true });
      writeFileSync(join(home.path, "Local", name, "talent.db"), content);
    }
    const folder = join(home.path, ".talent-mcp");
    assert.deepEqual([windowsDataFolder(env), windowsDataFolder(env)], [folder, folder]);
    const contents = Object.values(databases);
    if (contents.length > 0) assert.equal(readFileSync(join(folder, "talent.db"), "utf8"), contents.at(-1));
    assert.deepEqual(earlierDataFolders(env), contents.length === 2 ? [join(home.path, "Local", PRIVATE)] : []);
  }
});
