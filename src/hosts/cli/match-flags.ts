import { extname } from "node:path";
import { isWebAddress } from "../match/failures.ts";
import { PROVIDER_NAMES, readModelName } from "../match/opinion/model.ts";
import { parseFlags, UsageError } from "./usage.ts";

export interface MatchFlags {
  /** Without it, the run is the demo. */
  advertFile?: string;
  resumeDirectory?: string;
  mailbox: boolean;
  top?: number;
  json: boolean;
  blind: boolean;
  report?: { path: string; format: string };
  watch: boolean;
  intervalSeconds: number;
  reset: boolean;
  model?: string;
  server?: string;
  mcpConfig?: string;
}

const REPORT_FORMATS: Record<string, string> = { ".html": "html", ".htm": "html", ".csv": "csv", ".xlsx": "xlsx" };
const DEFAULT_INTERVAL_S = 15;
const LONGEST_INTERVAL_S = 24 * 60 * 60;

function check(holds: unknown, message: string): asserts holds {
  if (!holds) throw new UsageError(message);
}

function reportAt(path: string): { path: string; format: string } {
  const format = REPORT_FORMATS[extname(path).toLowerCase()];
  check(format, "The name of the --report file must end in .html, .csv or .xlsx.");
  return { path, format };
}

/** @throws {UsageError} unless `text` is `PROVIDER:NAME`. */
export function modelNamed(text: string): { provider: string; name: string } {
  const model = readModelName(text);
  check(model, `Name a model as PROVIDER:NAME, where PROVIDER is one of ${PROVIDER_NAMES.join(", ")}.`);
  return model;
}

/** @throws {UsageError} */
export function readMatchFlags(args: string[]): MatchFlags {
  const { values } = parseFlags(args, {
    "job-description": { type: "string" },
    "resume-dir": { type: "string" },
    mailbox: { type: "boolean" },
    top: { type: "string" },
    json: { type: "boolean" },
    blind: { type: "boolean" },
    report: { type: "string" },
    watch: { type: "boolean" },
    interval: { type: "string" },
    "reset-watch": { type: "boolean" },
    model: { type: "string" },
    server: { type: "string" },
    "mcp-config": { type: "string" },
  });
  const { "job-description": advertFile, "resume-dir": resumeDirectory, "mcp-config": mcpConfig, server, top } = values;
  const intervalSeconds = Number(values.interval ?? DEFAULT_INTERVAL_S);
  // An unset shell variable must not turn a real run into the demo.
  for (const [flag, value] of Object.entries(values)) check(value !== "", `--${flag} needs a value.`);
  check(top === undefined || /^0*[1-9]\d{0,8}$/.test(top), "--top takes a whole number, 1 or more.");
  check(
    intervalSeconds > 0 && intervalSeconds <= LONGEST_INTERVAL_S,
    "--interval takes seconds: more than 0, and a day at most.",
  );
  check(!(server && mcpConfig), "Give --server or --mcp-config, not both.");
  check(!server || isWebAddress(server), "--server takes a URL, such as https://talent.example.com/mcp.");
  check(
    advertFile || !(resumeDirectory || values.mailbox || server || mcpConfig),
    "Name the advert with --job-description FILE. For the demo, give no paths and no server.",
  );
  return {
    advertFile,
    resumeDirectory,
    mailbox: values.mailbox ?? false,
    top: top === undefined ? undefined : Number(top),
    json: values.json ?? false,
    blind: values.blind ?? false,
    report: values.report === undefined ? undefined : reportAt(values.report),
    watch: values.watch ?? false,
    intervalSeconds,
    reset: values["reset-watch"] ?? false,
    model: values.model,
    server,
    mcpConfig,
  };
}
