#!/usr/bin/env node
// The npm package's command. It runs the build on the Deno that npm installed beside it.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";

const require = createRequire(import.meta.url);
const system = `${process.platform}-${process.arch}`;
const { runtime, args } = require("./launch.json")[system] ?? {};

function findDeno() {
  try {
    return require.resolve(runtime);
  } catch {
    process.stderr.write(
      `talent-mcp found no Deno for ${system}. It runs on Windows, macOS and Linux with glibc, on x64 and arm64. ` +
        "On one of those, install it again without --omit=optional.\n",
    );
    process.exit(1);
  }
}

const deno = findDeno();
const command = [...args, require.resolve("./app/main.js"), ...process.argv.slice(2)];
const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1" };

// Where Node can hand its process over, none of it stays in memory.
if (process.platform !== "win32") process.execve?.(deno, [deno, ...command], env);

const child = spawn(deno, command, { env, stdio: "inherit" });
// A terminal sends Ctrl-C to the child too, and a second one would cut its clean stop short.
process.on("SIGINT", () => process.stdin.isTTY || child.kill("SIGINT"));
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
