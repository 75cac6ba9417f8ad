import { seed } from "../../app/seed.ts";
import { operate } from "./operate.ts";
import { counted, print } from "./terminal.ts";
import { parseFlags } from "./usage.ts";

export function run(args: string[]): Promise<number> {
  parseFlags(args, {});
  return operate("seed", async ({ app, call }) => {
    const { jobs, candidates } = await seed(app, call);
    print(
      jobs + candidates > 0
        ? `Added ${counted(jobs, "sample job")} and ${
          counted(candidates, "fictional candidate")
        }. Try: talent-mcp call search_jobs`
        : "The samples are already there. Nothing was added.",
    );
    return 0;
  });
}
