import assert from "node:assert/strict";
import { chmod, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { bundle } from "../../deploy/build/bundle.ts";
import { compile, writeChecksums } from "../../deploy/build/compile.ts";
import { desktopBundle, mcpb } from "../../deploy/build/desktop-bundle.ts";
import { APP, ROOT } from "../../deploy/build/project.ts";
import { programName, TARGETS } from "../../deploy/build/targets.ts";
import { runBuild } from "../../src/hosts/cli/setup-launch.ts";
import { VERSION } from "../../src/version.ts";
import { runProgram } from "../support/programs.ts";
import { scratchFolder } from "../support/shipped.ts";
import { smokeTest } from "../support/smoke.ts";

await bundle(APP);

Deno.test("compile embeds every file of the build, and nothing else", async () => {
  await using folder = await scratchFolder();
  // Deno itself stands in for the runtime that compile would download. What comes out is not the product, and is not run.
  const report = await compile(TARGETS.find((target) => target.triple === Deno.build.target)!, {
    output: join(folder.path, "not-the-product"),
    env: { DENORT_BIN: Deno.execPath() },
  });
  // The report names what is at the top, and gives a folder's content only as part of the total size.
  const embedded = [...report.matchAll(/^[├└]── ([^\s/]+)/gm)].map(([, name]) => name);
  assert.deepEqual(embedded.sort(), (await readdir(APP)).sort(), report);
  const built = await Promise.all((await readdir(APP, { recursive: true })).map((name) => stat(join(APP, name))));
  const megabytes = built.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 2 ** 20;
  // The total is rounded, and includes an index with about 100 bytes for each file.
  const index = built.length * 100 / 2 ** 20;
  assert.ok(Math.abs(Number(report.match(/^Files: ([\d.]+)MB/m)![1]) - index - megabytes) < 0.015, report);
});

Deno.test("the build, told that it is a compiled binary and so has no Deno to start", async (t) => {
  await using folder = await scratchFolder();
  const program = join(folder.path, "talent-mcp");
  const pretence = `Object.defineProperties(Deno, {
    build: { value: { ...Deno.build, standalone: true } },
    execPath: { value: () => ${JSON.stringify(program)} },
  });`;
  await writeFile(`${program}.js`, pretence);
  const command = `"${Deno.execPath()}" ${runBuild().join(" ")} --preload "$0.js" "${join(APP, "main.js")}" "$@"`;
  await writeFile(program, `#!/bin/sh\nexec ${command}\n`, { mode: 0o755 });
  await smokeTest(t, { program });
});

Deno.test("the build carries the licences of what it holds, and no path of the machine that made it", async () => {
  const notices = await readFile(join(APP, "NOTICES.txt"), "utf8");
  for (const name of ["@embedpdf/pdfium", "@tesseract.js-data/eng", "@modelcontextprotocol/server", "zod"]) {
    assert.ok(notices.includes(`${name} `), name);
  }
  const { npmCache } = JSON.parse(await runProgram(Deno.execPath(), { args: ["info", "--json"] }));
  for (const name of (await readdir(APP, { recursive: true })).filter((name) => name.endsWith(".js"))) {
    const code = await readFile(join(APP, name), "utf8");
    assert.ok(!code.includes(npmCache) && !code.includes(join(ROOT, "src")), name);
  }
});

Deno.test("every part of the build that loads on first use can be loaded", async () => {
  const parts = (await readdir(APP)).filter((name) => name.endsWith(".js") && name !== "main.js");
  assert.ok(parts.length > 0);
  await runProgram(Deno.execPath(), {
    args: ["eval", "--no-config", "--no-npm", parts.map((name) => `await import("./${name}");`).join("")],
    cwd: APP,
  });
});

Deno.test("the official tool accepts each system's desktop bundle, which starts even without its run bit", async () => {
  for (const target of TARGETS.filter((target) => target.arch === "x64")) {
    await using folder = await scratchFolder();
    const [binary, output, unpacked] = ["stand-in", "talent.mcpb", "unpacked"].map((name) => join(folder.path, name));
    await writeFile(binary, '#!/bin/sh\necho "started $1"');
    await desktopBundle(binary, { target, output });
    await mcpb(["unpack", output, unpacked]);
    await mcpb(["validate", join(unpacked, "manifest.json")]);
    const manifest = JSON.parse(await readFile(join(unpacked, "manifest.json"), "utf8"));
    assert.deepEqual([manifest.version, manifest.compatibility.platforms], [VERSION, [target.platform]]);
    const { entry_point, mcp_config } = manifest.server;
    const [command, ...args] = [mcp_config.command, ...mcp_config.args].map((word) =>
      word.replace("${__dirname}", unpacked)
    );
    await chmod(join(unpacked, entry_point), 0o644);
    if (target.platform === "win32") assert.deepEqual([command, args], [join(unpacked, entry_point), ["--stdio"]]);
    else assert.equal(await runProgram(command, { args, clearEnv: true }), "started --stdio\n");
    for (const [, option] of JSON.stringify(manifest.server).matchAll(/user_config\.(\w+)/g)) {
      assert.equal(manifest.user_config[option].type, "directory");
    }
  }
});

Deno.test("sha256sum accepts the checksums, and notices a missing file", async () => {
  await using folder = await scratchFolder();
  for (const name of ["one", "two.exe"]) await writeFile(join(folder.path, name), name);
  await writeChecksums(folder.path);
  const check = () => runProgram("sha256sum", { args: ["--check", "SHA256SUMS"], cwd: folder.path });
  assert.equal((await check()).match(/: OK/g)?.length, 2);
  await rm(join(folder.path, "one"));
  await assert.rejects(check);
});

Deno.test("a release is published only after the smoke test has run on all six binaries", async () => {
  const { jobs } = parse(await readFile(join(ROOT, ".github/workflows/release.yaml"), "utf8"));
  assert.deepEqual(
    jobs.smoke.strategy.matrix.include.map((system) => system.binary),
    TARGETS.map((target) => programName(`talent-mcp-${target.name}`, target)),
  );
  assert.deepEqual(jobs.publish.needs, ["test", "smoke"]);
});
