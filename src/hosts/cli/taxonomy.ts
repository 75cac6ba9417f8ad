import { Operator } from "./operate.ts";
import { counted, print } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  const { values: { replace }, positionals: [action, path] } = parseFlags(args, { replace: { type: "boolean" } }, {
    positionals: 2,
  });
  if (action !== "import" || !path) throw new UsageError("The taxonomy command is: talent-mcp taxonomy import PATH");
  await using operator = new Operator();
  const added = await operator.call("taxonomy import", { path, replace });
  print(
    `Imported ${counted(added.skills, "skill")} and ${counted(added.roles, "role family", "role families")}.`,
  );
  const { jobs, candidates } = await operator.rereadStored();
  print(`Read ${counted(jobs, "advert")} and ${counted(candidates, "profile")} again. Corrections were kept.`);
  return 0;
}
