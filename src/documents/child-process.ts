import { childArguments } from "./assets.ts";
import { damaged } from "./document-error.ts";
import { type Job, type Outcome, type Reading, unwrap } from "./job.ts";
import { LIMITS, timedOut } from "./limits.ts";

/**
 * Reads one file in a process of its own: the only way to stop a reader that is asynchronous. The child gets the bytes
 * on stdin, writes a line end as it starts each page, which renews its time, and then the outcome as JSON.
 */
export async function readInChild({ bytes, format, timeoutMs }: Job, signal: AbortSignal): Promise<Reading> {
  signal.throwIfAborted();
  const child = new Deno.Command(Deno.execPath(), {
    args: [...childArguments(LIMITS.memoryMb), format],
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
    env: { OTEL_DENO: "false", DENO_NO_UPDATE_CHECK: "1" },
  }).spawn();

  let late = false;
  const kill = () => {
    try {
      child.kill("SIGKILL");
    } catch { /* it has ended already */ }
  };
  const startClock = () =>
    setTimeout(() => {
      late = true;
      kill();
    }, timeoutMs);
  let timer = startClock();
  signal.addEventListener("abort", kill);

  let output = "";
  try {
    // A child that dies early breaks the pipe; what it wrote, or did not write, tells why.
    const sent = ReadableStream.from([bytes]).pipeTo(child.stdin).catch(() => {});
    for await (const chunk of child.stdout.pipeThrough(new TextDecoderStream())) {
      output += chunk;
      clearTimeout(timer);
      timer = startClock();
    }
    await Promise.all([sent, child.status]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", kill);
  }
  signal.throwIfAborted();
  if (late) throw timedOut(timeoutMs);
  // Ctrl+C reaches the whole process group. The caller finishes the files in hand, and this one is not at fault.
  if ((await child.status).signal === "SIGINT") return await readInChild({ bytes, format, timeoutMs }, signal);
  if (!output.endsWith("}")) throw damaged("file");
  return unwrap(JSON.parse(output.slice(output.lastIndexOf("\n") + 1)) as Outcome<Reading>);
}
