import type { App } from "../app/app.ts";
import { commandCall } from "../app/command-call.ts";
import type { Call } from "../app/desk.ts";
import { localCaller } from "../hosts/local-caller.ts";
import { openApp } from "../hosts/open-app.ts";
import { readSettings, type Settings } from "../hosts/settings.ts";
import { ALL_SCOPES } from "../tools/scopes.ts";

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
