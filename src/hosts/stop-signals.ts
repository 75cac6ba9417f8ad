const SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM"];

/** Calls `stop` on the first request to stop; a second one ends the process. Returns the function that stops listening. */
export function onStopSignal(stop: () => void): () => void {
  let asked = false;
  const listener = () => {
    if (asked) Deno.exit(1);
    asked = true;
    stop();
  };
  for (const signal of SIGNALS) Deno.addSignalListener(signal, listener);
  return () => SIGNALS.forEach((signal) => Deno.removeSignalListener(signal, listener));
}

/** Waits for `work`, but no longer than `ms`. */
export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  const late = Promise.withResolvers<void>();
  const timer = setTimeout(late.resolve, ms);
  await Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}
