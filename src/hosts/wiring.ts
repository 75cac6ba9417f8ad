import { CATALOG } from "../features/catalog.ts";
import { INSTRUCTIONS, PROMPTS } from "../features/prompts.ts";
import { resourcesFor } from "../features/resources.ts";
import type { App, TalentTool } from "../features/shared/app.ts";
import { ERROR_CODES } from "../features/shared/failures.ts";
import { ID_PATTERNS } from "../features/shared/ids.ts";
import { SCOPES } from "../features/shared/scopes.ts";
import { catalogOf } from "../toolkit/catalog.ts";
import type { Options } from "../toolkit/options.ts";
import { createToolServer, type ToolServer } from "../toolkit/server.ts";
import { VERSION } from "../version.ts";
import type { Settings } from "./settings.ts";

const INFO = { name: "talent-mcp", title: "talent-mcp", version: VERSION };

/** The database and the use cases are loaded by the first call that needs them, so listing the tools is quick. */
export function createTalentServer(
  settings: Settings,
  { open, hostTools = [], ...options }: Partial<Options> & { open?(): Promise<App>; hostTools?: TalentTool[] } = {},
): ToolServer {
  const { toolsets, readOnly, strictConfirmation, defaultPageSize, maxPageSize } = settings;
  const serverInfo = (app: App) => ({
    ...INFO,
    toolsets,
    readOnly,
    database: app.database.kind,
    hasResumeDirectory: settings.resumeDirectory !== undefined,
    hasResultsDirectory: settings.resultsDirectory !== undefined,
    allowedExtensions: app.folder.extensions,
    maxBatchConcurrency: settings.batchConcurrency,
    notifyThreshold: settings.notifyThreshold,
  });
  return createToolServer({
    info: INFO,
    instructions: INSTRUCTIONS,
    tools: {
      entries: [...CATALOG.entries, ...catalogOf(hostTools).entries],
      load: async () => [...await CATALOG.load(), ...hostTools],
    },
    resources: resourcesFor(serverInfo),
    prompts: PROMPTS,
    errorCodes: ERROR_CODES,
    ids: ID_PATTERNS,
    otherScopes: [SCOPES.allJobs],
    options: {
      toolsets,
      readOnly,
      strictConfirmation,
      callsPerMinute: settings.rateLimit,
      defaultPageSize,
      maxPageSize,
      shellCommand: "talent-mcp call",
      ...options,
    },
    async load() {
      const app = await (open?.() ?? (await import("./open-app.ts")).openForServing(settings));
      return { app, database: app.database, keys: app.keys, boundary: app.boundary, close: app.close };
    },
  });
}
