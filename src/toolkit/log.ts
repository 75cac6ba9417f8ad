import { Buffer } from "node:buffer";

const LEVELS = ["debug", "info", "warn", "error", "off"] as const;

export type LogLevel = Exclude<typeof LEVELS[number], "off">;
/** Ids, labels and numbers. Never a name, a path or anyone's words. */
export type LogFields = Readonly<Record<string, string | number | boolean | undefined>>;
export type LogSink = (level: LogLevel, message: string, fields: LogFields) => void;

let threshold: number = LEVELS.indexOf("warn");
const sinks = new Set<LogSink>();
let unwritten = "";
addEventListener("unload", flush);

/** Takes `debug`, `info`, `warn` (the default), `error` or `off`; anything else means `info`. */
export function setLogLevel(level: string | undefined): void {
  const known = (LEVELS as readonly string[]).indexOf(level?.toLowerCase() ?? "");
  threshold = known < 0 ? LEVELS.indexOf("info") : known;
}

/** Sends every record somewhere else too. Returns the function that stops it. */
export function addLogSink(sink: LogSink): () => void {
  sinks.add(sink);
  return () => sinks.delete(sink);
}

/** Writes one line of JSON to stderr, since stdout may be carrying the protocol. */
export function log(level: LogLevel, message: string, fields: LogFields = {}): void {
  if (LEVELS.indexOf(level) < threshold) return;
  // Calls that end together share one write. Trouble is written at once, as the process may be about to die.
  if (unwritten === "") process.nextTick(flush);
  unwritten += `${JSON.stringify({ at: new Date().toISOString(), level, message, ...fields })}\n`;
  if (level === "warn" || level === "error") flush();
  for (const sink of sinks) sink(level, message, fields);
}

function flush(): void {
  const lines = Buffer.from(unwritten);
  unwritten = "";
  try {
    for (let written = 0; written < lines.length;) written += Deno.stderr.writeSync(lines.subarray(written));
  } catch {
    // A client that has closed stderr must not take the server down.
  }
}

/** An error as log fields. Whatever its message quotes is left out, as that is where values and paths appear. */
export function faultFields(error: unknown): LogFields {
  if (!(error instanceof Error)) return { fault: typeof error };
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line)).slice(0, 12);
  return {
    fault: error.name,
    code: "code" in error ? String(error.code) : undefined,
    cause: error.message.slice(0, 300).replace(/["'`].*["'`]|\S*[@/\\]\S*/gs, "…"),
    stack: frames?.map((line) => line.trim()).join("\n"),
  };
}
