import { Operator } from "./operate.ts";
import { counted, print } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, { head: { type: "string" } }, { positionals: 1 });
  if (positionals[0] !== "verify") throw new UsageError("The audit command is: talent-mcp audit verify");
  await using operator = new Operator();
  const { intact, events, head, problem } = await operator.call("audit verify", { earlierHead: values.head });
  print(intact ? `The audit trail is intact: ${counted(events, "event")}.` : `The audit trail is broken. ${problem}`);
  if (intact && head) {
    print(
      `Head: ${head}\nKeep the head elsewhere. Passing it as --head next time shows whether the end was cut off.`,
    );
  }
  return intact ? 0 : 1;
}
