/** `deno task build:measure [ROUNDS]`: time and memory from start to the first tools/list, beside an empty server. */
import { join } from "node:path";
import { runBuild } from "../../src/cli/setup-launch.ts";
import { inScratchFolder, run, say } from "./project.ts";

interface Start {
  milliseconds: number;
  megabytes: number;
}

const OPENING = [
  {
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "measure", version: "1.0.0" } },
  },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join("");

async function start([program, ...args]: string[], env: Record<string, string>): Promise<Start> {
  const began = performance.now();
  const server = new Deno.Command(program!, { args, env, stdin: "piped", stdout: "piped", stderr: "null" }).spawn();
  const input = server.stdin.getWriter();
  await input.write(new TextEncoder().encode(OPENING));
  let output = "";
  let result: Start | undefined;
  for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) {
    output += text;
    if (result || !output.includes('"tools":[{') || !output.endsWith("\n")) continue;
    const milliseconds = performance.now() - began;
    const kilobytes = Number(await run("ps", { args: ["-o", "rss=", "-p", String(server.pid)] }));
    result = { milliseconds, megabytes: kilobytes / 1024 };
    await input.close();
  }
  await server.status;
  if (!result) throw new Error(`${program} listed no tools.\n${output}`);
  return result;
}

function median(starts: Start[], figure: keyof Start): number {
  return starts.map((start) => start[figure]).sort((a, b) => a - b)[starts.length >> 1]!;
}

await inScratchFolder(async (folder) => {
  const deno = Deno.execPath();
  const empty = join(folder, "empty.js");
  await run(deno, { args: ["task", "install"], env: { DENO_INSTALL_ROOT: folder } });
  await run(deno, { args: ["bundle", "--minify", "-o", empty, "deploy/build/empty-server.ts"] });
  const env = { DENO_DIR: join(folder, "cache"), TALENT_DATA_DIR: join(folder, "data"), DENO_NO_UPDATE_CHECK: "1" };
  const ours: Start[] = [];
  const theirs: Start[] = [];
  // Taking turns gives both the same share of whatever else the machine is doing.
  for (let round = 0; round <= Number(Deno.args[0] ?? 21); round++) {
    ours.push(await start([join(folder, "bin", "talent-mcp"), "--stdio"], env));
    theirs.push(await start([deno, ...runBuild(), empty], env));
  }
  const report = (name: string, starts: Start[]) =>
    say(`${name}: ${median(starts, "milliseconds").toFixed(0)} ms, ${median(starts, "megabytes").toFixed(0)} MB`);
  report("Installed build, very first start", ours.splice(0, 1));
  theirs.shift();
  report(`Installed build, median of ${ours.length}`, ours);
  report(`Empty SDK server, median of ${theirs.length}`, theirs);
  say(`Ratio of times: ${(median(ours, "milliseconds") / median(theirs, "milliseconds")).toFixed(2)}`);
});
