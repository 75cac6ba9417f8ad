import { Operator } from "./operate.ts";
import { counted, print } from "./terminal.ts";
import { parseFlags } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  parseFlags(args, {});
  await using operator = new Operator();
  const { jobs, candidates } = await operator.call("seed", {});
  print(
    jobs + candidates > 0
      ? `Added ${counted(jobs, "sample job")} and ${
        counted(candidates, "fictional candidate")
      }. Try: talent-mcp call search_jobs`
      : "The samples are already there. Nothing was added.",
  );
  return 0;
}
