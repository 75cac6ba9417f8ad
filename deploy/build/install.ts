/** `deno task install`: puts a copy of the build under $DENO_INSTALL_ROOT, where it no longer needs this clone. */
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { launchCommand, runBuild } from "../../src/hosts/cli/setup-launch.ts";
import { bundle } from "./bundle.ts";
import { run, say } from "./project.ts";

const forShell = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

function shellLauncher(deno: string, main: string): string {
  return `#!/bin/sh
deno=${forShell(deno)}
[ -x "$deno" ] || deno=deno
DENO_NO_UPDATE_CHECK=1 exec "$deno" ${runBuild().join(" ")} ${forShell(main)} "$@"
`;
}

/** cmd.exe reads a script in the console's code page, which would garble an accent, so this one holds no full path. */
const WINDOWS_LAUNCHER = `@deno ${runBuild().join(" ")} "%~dp0..\\lib\\talent-mcp\\main.js" %*\r\n`;

/** As with `deno install`, the variable may name the bin folder itself. */
function installRoot(): string {
  const root = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
  return basename(root) === "bin" ? dirname(root) : root;
}

const bin = join(installRoot(), "bin");
const home = join(installRoot(), "lib", "talent-mcp");

// An install that works is replaced only by a build that succeeded.
await bundle(`${home}.new`);
await rm(home, { recursive: true, force: true });
await rename(`${home}.new`, home);

await mkdir(bin, { recursive: true });
const launcher = join(bin, "talent-mcp");
await rm(launcher, { force: true });
await writeFile(launcher, shellLauncher(launchCommand().command, join(home, "main.js")), { mode: 0o755 });
if (Deno.build.os === "windows") await writeFile(`${launcher}.cmd`, WINDOWS_LAUNCHER);

// Deno analyses and compiles a build when it first runs it, which takes seconds, and 150 MB that a server should not
// hold. The demo runs most of the code, and stores nothing.
await run(Deno.execPath(), { args: [...runBuild(), join(home, "main.js"), "match"] });

say(`Installed ${launcher}`);
if (!Deno.env.get("PATH")?.split(delimiter).includes(bin)) say(`To run it by name, add ${bin} to your PATH.`);
