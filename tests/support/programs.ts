import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A program on the PATH or in one of `folders`. A missing one fails the test, which never skips. */
export function findProgram(name: string, { folders = [] }: { folders?: string[] } = {}): string {
  const found = [...Deno.env.get("PATH")?.split(delimiter) ?? [], ...folders]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`These tests need ${name}, which is not on the PATH. See .ci/install for where it comes from.`);
}

/** Runs a program to its end and gives its standard output, or throws with all that it printed. */
export async function runProgram(program: string, options: Deno.CommandOptions = {}): Promise<string> {
  const { success, code, stdout, stderr } = await new Deno.Command(program, { stdin: "null", ...options }).output();
  const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)) as [string, string];
  if (success) return output;
  throw new Error(`${program} ${options.args?.join(" ") ?? ""} ended with code ${code}.\n${output}${errors}`);
}

export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

export interface Service extends AsyncDisposable {
  /** The end of what it has printed. */
  log(): string;
  /** Sends the signal, unless it has ended already, and waits for the end. */
  stop(signal?: Deno.Signal): Promise<Deno.CommandStatus>;
}

interface ServiceOptions extends Deno.CommandOptions {
  /** Asked until it holds; a throw counts as "not yet". */
  isReady(log: string): boolean | Promise<boolean>;
  seconds?: number;
}

const LOG_KEPT = 20_000;

/** Starts a program that keeps running, and waits until it is ready. */
export async function startService(
  program: string,
  { isReady, seconds = 60, ...options }: ServiceOptions,
): Promise<Service> {
  const child = new Deno.Command(program, { ...options, stdin: "null", stdout: "piped", stderr: "piped" }).spawn();
  let log = "";
  let running = true;
  const collect = async (stream: typeof child.stdout) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) log = (log + text).slice(-LOG_KEPT);
  };
  const exited = child.status.finally(() => running = false);
  const ended = Promise.all([exited, collect(child.stdout), collect(child.stderr)]);
  const stop = async (signal: Deno.Signal = "SIGTERM") => {
    if (running) child.kill(signal);
    return (await ended)[0];
  };
  for (const deadline = Date.now() + seconds * 1000; running && Date.now() < deadline; await sleep(100)) {
    if (await Promise.try(isReady, log).catch(() => false)) {
      return { log: () => log, stop, [Symbol.asyncDispose]: async () => void await stop() };
    }
  }
  await stop("SIGKILL");
  throw new Error(`${program} did not become ready.\n${log}`);
}

/** Whether a GET of the URL succeeds. */
export async function answers(url: string): Promise<boolean> {
  const response = await fetch(url);
  await response.body?.cancel();
  return response.ok;
}
