import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { VERSION } from "../../src/version.ts";
import { findProgram, runProgram } from "../support/programs.ts";
import { scratchFolder, taskInClone } from "../support/shipped.ts";
import { smokeTest } from "../support/smoke.ts";

Deno.test("the npm package, on a PATH that has Node and no Deno", async (t) => {
  await using prefix = await scratchFolder();
  {
    await using clone = await taskInClone("package");
    const archive = join(clone.path, "dist", `talent-mcp-${VERSION}.tgz`);
    await runProgram(findProgram("npm"), {
      args: ["install", "--global", "--ignore-scripts", "--prefix", prefix.path, archive],
    });
  }
  const path = join(prefix.path, "only-node");
  await mkdir(path);
  await symlink(findProgram("node"), join(path, "node"));
  await smokeTest(t, { program: join(prefix.path, "bin", "talent-mcp"), path });
});
