import { SettingsError } from "../environment.ts";
import { Operator } from "./operate.ts";
import { counted, inert, print, printError } from "./terminal.ts";
import { parseFlags } from "./usage.ts";

const people = (count: number): string => counted(count, "person", "people");

export async function run(args: string[]): Promise<number> {
  const { values: { apply } } = parseFlags(args, { apply: { type: "boolean" } });
  await using operator = new Operator();
  const days = operator.settings.retentionDays;
  if (days === undefined) {
    print("No retention period is set, so nobody is past it. Set TALENT_RETENTION_DAYS, for example to 730.");
    if (apply) throw new SettingsError("Nothing was erased.");
    return 0;
  }
  const { people: past } = await operator.call("retention", { days });
  for (const { id, name = "", activeAt, keptFor } of past) {
    print(`${id}  last active ${activeAt.slice(0, 10)}  ${inert(name)}${keptFor ? `  (kept: ${keptFor})` : ""}`);
  }
  const candidateIds = past.filter(({ keptFor }) => !keptFor).map(({ id }) => id);
  print(`${people(candidateIds.length)} to erase, with no activity for ${counted(days, "day")}.`);
  if (candidateIds.length === 0) return 0;
  if (!apply) {
    print("Nothing was changed. To erase them: talent-mcp retention --apply");
    return 0;
  }
  const { outcome, count } = await operator.call("retention apply", { days, candidateIds }).catch((error) => {
    if (error.label !== "CONFIRMATION_UNAVAILABLE") throw error;
    throw new SettingsError("Nothing was erased: a person has to confirm this in a terminal.");
  });
  if (outcome === "erased") print(`Erased ${people(count)}.`);
  else printError("Nothing was erased.");
  return 0;
}
