import type { App } from "../../app/app.ts";
import { commandCall } from "../../app/command-call.ts";
import type { Call } from "../../app/desk.ts";
import { SettingsError } from "../environment.ts";
import { SCOPES } from "../../tools/scopes.ts";
import { operate } from "./operate.ts";
import { canAsk, confirm, counted, inert, print, printError } from "./terminal.ts";
import { parseFlags } from "./usage.ts";

const people = (count: number): string => counted(count, "person", "people");

/** Lists those past the period, and gives the ids of those who may be erased. */
async function preview(app: App, { days, call }: { days: number; call: Call }): Promise<string[]> {
  call.require(SCOPES.readCandidates);
  const past = await call.write(async (db) => {
    const past = await app.privacy.pastRetention(db, days);
    call.concerns({ candidate: past.map(({ id }) => id) });
    return past;
  });
  for (const { id, name = "", activeAt, keptFor } of past) {
    print(`${id}  last active ${activeAt.slice(0, 10)}  ${inert(name)}${keptFor ? `  (kept: ${keptFor})` : ""}`);
  }
  const due = past.filter(({ keptFor }) => !keptFor).map(({ id }) => id);
  print(`${people(due.length)} to erase, with no activity for ${counted(days, "day")}.`);
  return due;
}

export function run(args: string[]): Promise<number> {
  const { values: { apply } } = parseFlags(args, { apply: { type: "boolean" } });
  return operate("retention", async ({ app, call, settings: { retentionDays: days } }) => {
    if (days === undefined) {
      print("No retention period is set, so nobody is past it. Set TALENT_RETENTION_DAYS, for example to 730.");
      if (apply) throw new SettingsError("Nothing was erased.");
      return 0;
    }
    if (apply) call.require(SCOPES.erase);
    const due = await preview(app, { days, call });
    if (due.length === 0) return 0;
    if (!apply) {
      print("Nothing was changed. To erase them: talent-mcp retention --apply");
      return 0;
    }
    if (!canAsk() || !await confirm(`Erase ${people(due.length)} for good?`)) {
      printError(canAsk() ? "Nothing was erased." : "Nothing was erased: a person has to confirm this in a terminal.");
      return canAsk() ? 0 : 1;
    }
    const confirmation = { how: "user_confirmed" } as const;
    const erasing = commandCall(app.desk, {
      command: "retention",
      caller: call.caller,
      outcome: "erased",
      confirmation,
    });
    print(`Erased ${people(await app.privacy.eraseExpired({ ids: due, days }, erasing))}.`);
    return 0;
  });
}
