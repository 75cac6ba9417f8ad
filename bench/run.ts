/** `deno task bench [NAME [ARGUMENT...]]`: one benchmark, or all of them, one after another. */
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { ROOT, say } from "../deploy/build/project.ts";
import { FOLDER } from "./support/workplace.ts";

const FUNCTIONS = ["skills", "score"];
const PROCESSES = ["start", "match", "import", "stall", "ranking", "million", "growth", "app"];
/** `growth` ends with it. */
const PARTS = ["paging"];

const [name, ...rest] = Deno.args, names = [...FUNCTIONS, ...PROCESSES];
if (name && ![...names, ...PARTS].includes(name)) {
  throw new Error(`The benchmarks are ${[...names, ...PARTS].join(", ")}.`);
}

say(`${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Deno ${Deno.version.deno}`);
for (const each of name ? [name] : names) {
  const args = FUNCTIONS.includes(each)
    ? ["bench", "-A", "--no-check", join(ROOT, "bench", `${each}.bench.ts`)]
    : ["run", "-A", join(ROOT, "bench", `${each}.ts`), ...rest];
  const { success } = await new Deno.Command(Deno.execPath(), { args, env: { BENCH_DIR: FOLDER } }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
