/** `deno task build:measure [ROUNDS]`: time and memory from start to the first tools/list, beside an empty server. */
import { join } from "node:path";
import { runBuild } from "../../src/hosts/cli/setup-launch.ts";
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
  const env = { TALENT_DATA_DIR: join(folder, "data"), DENO_NO_UPDATE_CHECK: "1" };
  const servers = Object.entries({
    "Installed build": [join(folder, "bin", "talent-mcp"), "--stdio"],
    "Empty SDK server, bundled": [deno, "run", "--no-config", "--allow-all", empty],
    "The same, with the build's V8 flag": [deno, ...runBuild(), empty],
  }).map(([name, command]) => ({ name, command, starts: [] as Start[] }));
  // Taking turns gives each the same share of whatever else the machine is doing.
  for (let round = 0; round <= Number(Deno.args[0] ?? 21); round++) {
    for (const [index, { command, starts }] of servers.entries()) {
      starts.push(await start(command, { ...env, DENO_DIR: join(folder, `cache-${index}`) }));
    }
  }
  const ours = median(servers[0]!.starts.slice(1), "milliseconds");
  for (const { name, starts: [first, ...later] } of servers) {
    const [time, memory] = [median(later, "milliseconds"), median(later, "megabytes")];
    const ratio = time === ours ? "" : `; the build takes ${(ours / time).toFixed(2)} times as long`;
    say(
      `${name}: ${time.toFixed(0)} ms, ${memory.toFixed(0)} MB (first start ${
        first!.milliseconds.toFixed(0)
      } ms)${ratio}`,
    );
  }
});
