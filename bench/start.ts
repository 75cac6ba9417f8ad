/** `deno task bench start`: from starting the process to the first tools/list. Needs Node and npm, for the peer. */
import { join } from "node:path";
import { run } from "../deploy/build/project.ts";
import { runBuild } from "../src/hosts/cli/setup-launch.ts";
import { inTurns, median, report, spread } from "./support/figures.ts";
import { StdioServer } from "./support/stdio-server.ts";
import { bundled, FOLDER, installed, vacant } from "./support/workplace.ts";

const PEER = "@modelcontextprotocol/server-memory";
const PEER_VERSION = "2026.8.31";
const ROUNDS = 41;

const starting = (command: string[]) => async () => {
  const began = performance.now();
  await using server = await StdioServer.start(command, { TALENT_DATA_DIR: join(FOLDER, "start") });
  await server.request("tools/list");
  return { ms: performance.now() - began, megabytes: server.peakMegabytes };
};

await run("npm", {
  args: ["install", "--ignore-scripts", "--prefix", join(FOLDER, "peer"), `${PEER}@${PEER_VERSION}`],
});
const empty = await bundled("deploy/build/empty-server.ts");
// Deno caches compiled code by path, and for one set of V8 flags at a time.
const twin = vacant("twin.js");
Deno.copyFileSync(empty.at(-1)!, twin);
const rivals = {
  "talent-mcp, installed": starting([await installed(), "--stdio"]),
  "server-memory on Node": starting(["node", join(FOLDER, "peer", "node_modules", PEER, "dist", "index.js")]),
  "An empty SDK server": starting(empty),
  "The same, with the launcher's V8 flag": starting([Deno.execPath(), ...runBuild(), twin]),
};
// The first start fills Deno's code cache.
await inTurns(2, rivals);
const starts = await inTurns(ROUNDS, rivals, { shuffled: true });
const ours = median(starts["talent-mcp, installed"].map(({ ms }) => ms));

report("Start to the first tools/list", [
  ["", "Median ms (range)", "talent-mcp's ratio to it", "Peak MB"],
  ...Object.entries(starts).map(([name, each]) => {
    const times = each.map(({ ms }) => ms);
    return [name, spread(times), ours / median(times), median(each.map(({ megabytes }) => megabytes))];
  }),
]);
