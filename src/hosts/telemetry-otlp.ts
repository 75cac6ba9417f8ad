import { context, diag, DiagLogLevel, metrics, propagation, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { CompositePropagator, W3CBaggagePropagator, W3CTraceContextPropagator } from "@opentelemetry/core";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BatchLogRecordProcessor, LoggerProvider } from "@opentelemetry/sdk-logs";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  type Sampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from "@opentelemetry/sdk-trace";
import { addLogSink, log } from "../toolkit/log.ts";
import { VERSION } from "../version.ts";
import { within } from "./stop-signals.ts";
import type { Signal, Telemetry } from "./telemetry.ts";

const SEVERITY = { debug: 5, info: 9, warn: 13, error: 17 };
/** A collector that is down must not hold up a stop. */
const LAST_EXPORT_MS = 2000;

/** Registers the global providers. The exporters read their own `OTEL_*` variables. */
export async function exportByOtlp(
  signals: readonly Signal[],
  env: Readonly<Record<string, string | undefined>>,
): Promise<Telemetry> {
  const resource = defaultResource()
    .merge(resourceFromAttributes({ "service.name": "talent-mcp", "service.version": VERSION }))
    .merge(detectResources({ detectors: [envDetector] }));
  const asJson = (signal: Signal) => {
    const protocol = env[`OTEL_EXPORTER_OTLP_${signal}_PROTOCOL`] || env.OTEL_EXPORTER_OTLP_PROTOCOL;
    if (protocol === "grpc") log("warn", "OTLP over gRPC is not supported, so HTTP is used", { signal });
    return protocol === "http/json";
  };
  const providers: { shutdown(): Promise<void> }[] = [];
  reportFailedExports();
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  const propagators = [new W3CTraceContextPropagator(), new W3CBaggagePropagator()];
  propagation.setGlobalPropagator(new CompositePropagator({ propagators }));

  if (signals.includes("TRACES")) {
    const { OTLPTraceExporter } = asJson("TRACES")
      ? await import("@opentelemetry/exporter-trace-otlp-http")
      : await import("@opentelemetry/exporter-trace-otlp-proto");
    const scheduledDelayMillis = Number(env.OTEL_BSP_SCHEDULE_DELAY) || undefined;
    const spanProcessors = [new BatchSpanProcessor({ exporter: new OTLPTraceExporter(), scheduledDelayMillis })];
    const provider = new TracerProvider({ resource, sampler: samplerOf(env), spanProcessors });
    trace.setGlobalTracerProvider(provider);
    providers.push(provider);
  }
  if (signals.includes("METRICS")) {
    const { OTLPMetricExporter } = asJson("METRICS")
      ? await import("@opentelemetry/exporter-metrics-otlp-http")
      : await import("@opentelemetry/exporter-metrics-otlp-proto");
    const exportIntervalMillis = Math.max(100, Number(env.OTEL_METRIC_EXPORT_INTERVAL) || 60_000);
    const reader = new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter(), exportIntervalMillis });
    const provider = new MeterProvider({ resource, readers: [reader] });
    metrics.setGlobalMeterProvider(provider);
    providers.push(provider);
  }
  if (signals.includes("LOGS")) {
    const { OTLPLogExporter } = asJson("LOGS")
      ? await import("@opentelemetry/exporter-logs-otlp-http")
      : await import("@opentelemetry/exporter-logs-otlp-proto");
    const provider = new LoggerProvider({
      resource,
      processors: [new BatchLogRecordProcessor({ exporter: new OTLPLogExporter() })],
    });
    const logger = provider.getLogger("talent-mcp");
    addLogSink((level, body, fields) => {
      const attributes = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
      logger.emit({ severityNumber: SEVERITY[level], severityText: level.toUpperCase(), body, attributes });
    });
    providers.push(provider);
  }
  return { stop: () => within(LAST_EXPORT_MS, Promise.allSettled(providers.map((provider) => provider.shutdown()))) };
}

function samplerOf(env: Readonly<Record<string, string | undefined>>): Sampler {
  const name = env.OTEL_TRACES_SAMPLER || "parentbased_always_on";
  const ratio = name.endsWith("traceidratio")
    ? Number(env.OTEL_TRACES_SAMPLER_ARG || 1)
    : +!name.endsWith("always_off");
  const root = new TraceIdRatioBasedSampler(ratio);
  return name.startsWith("parentbased_") ? new ParentBasedSampler({ root }) : root;
}

/** The SDK says nothing by default. Once a minute is enough, and keeps the report from feeding on itself. */
function reportFailedExports(): void {
  let reportedAt = -Infinity;
  const error = () => {
    if (Date.now() - reportedAt < 60_000) return;
    reportedAt = Date.now();
    log("warn", "telemetry could not be exported: check OTEL_EXPORTER_OTLP_ENDPOINT");
  };
  const ignore = () => {};
  diag.setLogger({ error, warn: ignore, info: ignore, debug: ignore, verbose: ignore }, DiagLogLevel.ERROR);
}
