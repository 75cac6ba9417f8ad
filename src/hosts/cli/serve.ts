import { type Toolset, TOOLSETS } from "../../features/shared/scopes.ts";
import { localCaller, readSettings } from "../settings.ts";
import { parseFlags, UsageError } from "./usage.ts";

function toolsetsNamed(list: string): Toolset[] {
  const names = list.split(/[\s,]+/).filter(Boolean);
  if (names.length > 0 && names.every((name) => TOOLSETS.includes(name as Toolset))) return names as Toolset[];
  throw new UsageError(`--toolsets takes one or more of ${TOOLSETS.join(", ")}, parted by commas.`);
}

export async function run(args: string[]): Promise<number> {
  const { values: flags } = parseFlags(args, {
    stdio: { type: "boolean" },
    http: { type: "boolean" },
    host: { type: "string" },
    port: { type: "string" },
    dev: { type: "boolean" },
    toolsets: { type: "string" },
    "read-only": { type: "boolean" },
  });
  const { stdio, http, host, port, dev } = flags;
  if (stdio && http) throw new UsageError("Give --stdio or --http, not both.");
  if (!http && (host ?? port ?? dev) !== undefined) throw new UsageError("--host, --port and --dev go with --http.");
  if (port !== undefined && !(/^\d{1,5}$/.test(port) && Number(port) < 2 ** 16)) {
    throw new UsageError("--port takes a number from 0 to 65535.");
  }
  const toolsets = flags.toolsets === undefined ? TOOLSETS : toolsetsNamed(flags.toolsets);
  const settings = readSettings(Deno.env.toObject(), { toolsets, readOnly: flags["read-only"] ?? false });

  if (http) {
    const { serveOverHttp } = await import("../mcp/http.ts");
    await serveOverHttp(settings, { host, port: port === undefined ? undefined : Number(port), dev });
  } else {
    const [{ serveOverStdio }, { createTalentServer }] = await Promise.all([
      import("../mcp/stdio.ts"),
      import("../wiring.ts"),
    ]);
    await serveOverStdio(createTalentServer(settings), localCaller(settings));
  }
  return 0;
}
