import { LISTED_TOOLS } from "../../features/registry.ts";
import { isObject, type JsonObject } from "../../toolkit/json.ts";
import { Operator } from "./operate.ts";
import { inert, print } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

async function argumentsIn(json: string): Promise<JsonObject> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json === "-" ? await new Response(Deno.stdin.readable).text() : json);
  } catch (error) {
    throw new UsageError(`The arguments are not valid JSON: ${inert((error as Error).message)}`);
  }
  if (!isObject(parsed)) throw new UsageError(`The arguments must be one JSON object, such as '{"query": "nurse"}'.`);
  return parsed;
}

export async function run(args: string[]): Promise<number> {
  const { positionals: [name, json = "{}"] } = parseFlags(args, {}, { positionals: 2 });
  if (name === undefined || !LISTED_TOOLS.some((tool) => tool.name === name)) {
    const problem = name === undefined ? "Name a tool." : `There is no tool ${JSON.stringify(name)}.`;
    throw new UsageError(
      `${problem} The tools are:\n${LISTED_TOOLS.map((tool) => `  ${tool.name.padEnd(25)}${tool.title}`).join("\n")}`,
    );
  }
  const given = await argumentsIn(json);
  await using operator = new Operator({ migrateAndSeed: true });
  const { type, body } = await operator.invoke(name, given);
  print(JSON.stringify(body, null, 2));
  return type === "failure" ? 1 : 0;
}
