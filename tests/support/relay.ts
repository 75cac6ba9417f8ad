// Stands between a client and a stdio server: relay.ts TOOL SERVER_ARGUMENTS...
// When the server answers a call of TOOL, the server is killed and the answer is lost.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [tool, ...args] = Deno.args;
const server = spawn(Deno.execPath(), args, { stdio: ["pipe", "pipe", "inherit"] });
const doomed = new Set();
let isCut = false;

server.stdin.on("error", () => {});
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === "tools/call" && params.name === tool) doomed.add(id);
  server.stdin.write(`${line}\n`);
}).on("close", () => server.kill("SIGKILL"));

createInterface({ input: server.stdout }).on("line", (line) => {
  if (!isCut && doomed.has(JSON.parse(line).id)) {
    isCut = true;
    server.once("close", () => process.stderr.write(`cut after ${tool}\n`)).kill("SIGKILL");
  }
  if (!isCut) process.stdout.write(`${line}\n`);
});
