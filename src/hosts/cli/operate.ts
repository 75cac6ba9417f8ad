import type { App } from "../../app/app.ts";
import { commandCall } from "../../app/command-call.ts";
import type { Call } from "../../app/desk.ts";
import { localCaller } from "../local-caller.ts";
import { openApp } from "../open-app.ts";
import { readSettings, type Settings } from "../settings.ts";
import type { Caller } from "../../toolkit/call.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { ALL_SCOPES } from "../../tools/scopes.ts";

interface Operation {
  app: App;
  settings: Settings;
  call: Call;
}

/** Opens the database for one of the operator's commands, who holds every scope unless `TALENT_SCOPES` is set. */
export async function operate(command: string, work: (operation: Operation) => Promise<number>): Promise<number> {
  const settings = readSettings(Deno.env.toObject(), { migrateAndSeed: false });
  const app = await openApp(settings);
  try {
    return await work({
      app,
      settings,
      call: commandCall(app.desk, { command, caller: localCaller(settings, ALL_SCOPES) }),
    });
  } finally {
    await app.close();
  }
}

/** The operator, for a command that cannot open the application first. Throws if `TALENT_SCOPES` withholds a scope. */
export function operatorWith(settings: Settings, scopes: readonly string[]): Caller {
  const caller = localCaller(settings, ALL_SCOPES);
  const missing = scopes.find((scope) => !caller.scopes.has(scope));
  if (missing === undefined) return caller;
  throw new ToolError("INSUFFICIENT_SCOPE", `This needs the scope ${missing}, which TALENT_SCOPES does not grant.`);
}
