import type { App } from "../app/app.ts";
import type { Options } from "../toolkit/options.ts";
import { createToolServer, type ToolServer } from "../toolkit/server.ts";
import { CATALOG } from "../tools/catalog.ts";
import { ERROR_CODES } from "../tools/error-codes.ts";
import { INSTRUCTIONS, PROMPTS } from "../tools/prompts.ts";
import { resourcesFor } from "../tools/resources.ts";
import { VERSION } from "../version.ts";
import type { Settings } from "./settings.ts";

const INFO = { name: "talent-mcp", title: "talent-mcp", version: VERSION };

/** The database and the use cases are loaded by the first call that needs them, so listing the tools is quick. */
export function createTalentServer(settings: Settings, options: Partial<Options> = {}): ToolServer {
  const { toolsets, readOnly, strictConfirmation, defaultPageSize, maxPageSize } = settings;
  const serverInfo = ({ desk }: App) => ({
    ...INFO,
    toolsets,
    readOnly,
    database: desk.database.kind,
    hasResumeDirectory: settings.resumeDirectory !== undefined,
    hasResultsDirectory: settings.resultsDirectory !== undefined,
    allowedExtensions: desk.folder.extensions,
    maxBatchConcurrency: settings.batchConcurrency,
    notifyThreshold: settings.notifyThreshold,
  });
  return createToolServer({
    info: INFO,
    instructions: INSTRUCTIONS,
    tools: CATALOG,
    resources: resourcesFor(serverInfo),
    prompts: PROMPTS,
    errorCodes: ERROR_CODES,
    options: {
      toolsets,
      readOnly,
      strictConfirmation,
      defaultPageSize,
      maxPageSize,
      shellCommand: "talent-mcp call",
      ...options,
    },
    async load() {
      const app = await (await import("./open-app.ts")).openApp(settings);
      if (toolsets.includes("notifications") && !readOnly) app.outbox.start();
      return { app, database: app.desk.database, keys: app.desk.keys, close: app.close };
    },
  });
}
