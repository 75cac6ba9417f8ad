import type { ElicitRequest, ElicitResult } from "@modelcontextprotocol/client";
import { connectInProcess } from "../mcp/in-process.ts";
import { readSettings } from "../settings.ts";
import { isObject, type JsonObject } from "../../toolkit/json.ts";
import { TOOLS } from "../../tools/registry.ts";
import { ALL_SCOPES } from "../../tools/scopes.ts";
import { askLine, canAsk, confirm, inert, print, printError } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

const NO_TIMEOUT_MS = 2 ** 31 - 1;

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

async function askOnTerminal(question: ElicitRequest["params"]): Promise<ElicitResult> {
  printError(question.message.split("\n").map(inert).join("\n"));
  if (!await confirm("Go ahead?")) return { action: "decline" };
  const asksReason = "requestedSchema" in question && "reason" in question.requestedSchema.properties;
  const reason = asksReason ? await askLine("Reason:") : "";
  return { action: "accept", content: { confirm: true, ...reason && { reason } } };
}

export async function run(args: string[]): Promise<number> {
  const { positionals: [name, json = "{}"] } = parseFlags(args, {}, { positionals: 2 });
  if (name === undefined || !TOOLS.some((tool) => tool.name === name)) {
    const problem = name === undefined ? "Name a tool." : `There is no tool ${JSON.stringify(name)}.`;
    throw new UsageError(
      `${problem} The tools are:\n${TOOLS.map((tool) => `  ${tool.name.padEnd(25)}${tool.title}`).join("\n")}`,
    );
  }
  const given = await argumentsIn(json);
  // Strict, so that a script cannot confirm in a person's place by sending a handle back.
  const settings = readSettings(Deno.env.toObject(), { strictConfirmation: true });
  const { client, close } = await connectInProcess(settings, {
    scopes: ALL_SCOPES,
    onQuestion: canAsk() ? askOnTerminal : undefined,
  });
  try {
    const { content: [first], isError } = await client.callTool({ name, arguments: given }, { timeout: NO_TIMEOUT_MS });
    const result = JSON.parse(first?.type === "text" ? first.text : "{}");
    print(JSON.stringify(result, null, 2));
    return isError ? 1 : 0;
  } finally {
    await close();
  }
}
