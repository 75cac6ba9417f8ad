import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { rankingOf } from "../../features/ranking/mod.ts";
import type { App } from "../../features/shared/app.ts";
import { ALL_SCOPES } from "../../features/shared/scopes.ts";
import type { Caller } from "../../toolkit/call.ts";
import { setLogLevel } from "../../toolkit/log.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import type { Session } from "../../web/tools.ts";
import { Environment, SettingsError } from "../environment.ts";
import { openForServing } from "../open-app.ts";
import { localCaller, readSettings, type Settings } from "../settings.ts";
import { onStopSignal } from "../stop-signals.ts";
import { connectChatClient } from "../web/connect-chat-client.ts";
import { appFile } from "../web/files.ts";
import { createLocalApp } from "../web/local.ts";
import { createTalentServer } from "../wiring.ts";
import { type Demo, openDemo } from "./match-demo.ts";
import { checkFolders } from "./setup.ts";
import { print, printError } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

/** A browser keeps her choices and drafts by port, so the same one is taken each time that it is free. */
const USUAL_PORT = 5417;

function readOpenFlags(args: string[]) {
  const { values } = parseFlags(args, {
    port: { type: "string" },
    "no-browser": { type: "boolean" },
    demo: { type: "boolean" },
    "resume-dir": { type: "string" },
  });
  const { port, demo, "resume-dir": folder } = values;
  if (port !== undefined && !(/^\d{1,5}$/.test(port) && Number(port) < 2 ** 16)) {
    throw new UsageError("--port takes a number from 0 to 65535.");
  }
  if (folder === "") throw new UsageError("--resume-dir needs a value.");
  if (demo && folder) throw new UsageError("The demo has its own resumes. Give --demo or --resume-dir, not both.");
  return { ...values, port: port === undefined ? undefined : Number(port) };
}

async function fillDemo({ advertFile, asOf }: Demo, { server, caller }: { server: ToolServer; caller: Caller }) {
  const call = async (tool: string, args: Record<string, unknown>) => {
    const reply = await server.invoke(tool, args, caller);
    if (reply.type !== "success") throw new Error(`The demo could not be set up: ${JSON.stringify(reply)}`);
    return reply.body;
  };
  const { job } = await call("save_job", { text: await readFile(advertFile, "utf8") }) as { job: { id: string } };
  await call("import_candidates", { jobId: job.id, path: ".", asOf });
}

/** Listens on the first of `ports` that is free. */
function listen([port, ...others]: number[], handler: (request: Request) => Response | Promise<Response>) {
  try {
    return Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, handler);
  } catch (error) {
    if (others.length > 0) return listen(others, handler);
    throw new SettingsError(`Port ${port} cannot be used (${(error as Error).message}). Give another with --port.`);
  }
}

function openBrowser(link: string): void {
  const openers: Record<string, string[]> = { darwin: ["open"], windows: ["rundll32", "url.dll,FileProtocolHandler"] };
  const [program, ...args] = openers[Deno.build.os] ?? ["xdg-open"];
  // Detached, or Ctrl+C here would also end a browser that this had started.
  spawn(program!, [...args, link], { stdio: "ignore", detached: true })
    .on("error", () => printError("No browser could be started. Paste the link into yours."));
}

function aboutLaptop({ dataDirectory, databaseUrl, resumeDirectory }: Settings, env: Environment): Partial<Session> {
  return {
    storageKey: createHash("sha256").update(databaseUrl ?? dataDirectory).digest("hex").slice(0, 12),
    resumeFolder: resumeDirectory && basename(resumeDirectory),
    backupFile: join(env.home, "talent.backup"),
  };
}

export async function run(args: string[]): Promise<number> {
  const flags = readOpenFlags(args), folder = flags["resume-dir"];
  const variables = { ...Deno.env.toObject(), ...folder && { RESUME_DIRECTORY: folder } },
    env = new Environment(variables);
  setLogLevel(env.text("TALENT_LOG_LEVEL") ?? "warn");
  using demo = flags.demo ? await openDemo() : undefined;
  const settings = demo?.settings ?? readSettings(variables);
  if (folder) await checkFolders({ RESUME_DIRECTORY: settings.resumeDirectory! });
  let opened: Promise<App> | undefined;
  const open = () => opened = openForServing(settings);
  const server = createTalentServer(settings, { open, hostTools: demo ? [] : [connectChatClient(env)] });
  const caller = { ...localCaller(settings, ALL_SCOPES), client: "app" };
  const stopped = Promise.withResolvers<void>(), stopListening = onStopSignal(stopped.resolve);
  try {
    await Promise.all([demo ? fillDemo(demo, { server, caller }) : server.ready(), appFile("index.html")]);
    const http = listen(
      flags.port === undefined ? demo ? [0] : [USUAL_PORT, 0] : [flags.port],
      (request) => app.fetch(request),
    );
    const about = { ...aboutLaptop(settings, env), ...demo && { isDemo: true, backupFile: undefined } };
    const app = createLocalApp(server, { port: http.addr.port, caller, about });
    print(app.link);
    if (Deno.stderr.isTerminal()) {
      printError("Talent is running. Keep this window open while you work; Ctrl+C stops it.");
    }
    if (!flags["no-browser"]) openBrowser(app.link);
    // While the browser starts. Whatever fails here fails again in the first ranking, which reports it.
    opened?.then((talent) => rankingOf(talent).prepare()).catch(() => {});
    await stopped.promise;
    await server.drain();
    await http.shutdown();
    return 0;
  } finally {
    stopListening();
    await server.close();
  }
}
