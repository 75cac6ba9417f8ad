export interface Telemetry {
  /** Sends what is still waiting. */
  stop(): Promise<void>;
}

export type Signal = "TRACES" | "METRICS" | "LOGS";

/**
 * Exports traces, metrics and logs by OTLP, for each of them that has an endpoint. With none, the SDK is not loaded.
 * Nor is it where the runtime has a provider of its own, as on Deno Deploy: the API then reports to that one.
 */
export async function startTelemetry(env: Readonly<Record<string, string | undefined>>): Promise<Telemetry> {
  const isOn = (name: string) => ["true", "1"].includes(env[name]?.toLowerCase() ?? "");
  const builtIn = env.DENO_DEPLOY || env.DENO_DEPLOYMENT_ID || isOn("OTEL_DENO");
  const signals = (["TRACES", "METRICS", "LOGS"] as const).filter((signal) =>
    (env[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`] || env.OTEL_EXPORTER_OTLP_ENDPOINT) &&
    env[`OTEL_${signal}_EXPORTER`] !== "none"
  );
  if (builtIn || isOn("OTEL_SDK_DISABLED") || signals.length === 0) return { stop: () => Promise.resolve() };
  const { exportByOtlp } = await import("./telemetry-otlp.ts");
  return await exportByOtlp(signals, env);
}
