import { SettingsError } from "../environment.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { parseArgs, type ParseArgsConfig } from "node:util";

/** A command line that makes no sense. It ends the program with exit code 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

type Flags = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Known extends Flags> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

/** @throws {UsageError} for an unknown flag, a missing value, or more plain arguments than `positionals`. */
export function parseFlags<const Known extends Flags>(
  args: string[],
  options: Known,
  { positionals = 0 } = {},
): Parsed<Known> {
  let parsed: Parsed<Known>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]!.replace(/\.$/, "")}.`);
  }
  const extra = parsed.positionals[positionals];
  if (extra === undefined) return parsed;
  throw new UsageError(`${JSON.stringify(extra)} is one argument too many. Put a value that has spaces in quotes.`);
}

/** What to tell the user about an error that ended a command. */
export async function describeFailure(
  error: unknown,
  command?: string,
): Promise<{ message: string; exitCode: number }> {
  if (error instanceof UsageError) {
    return { message: `${error.message}\nSee: talent-mcp ${command ? `${command} ` : ""}--help`, exitCode: 2 };
  }
  const { describeDatabaseFault } = await import("../../toolkit/database/faults.ts");
  const expected = error instanceof SettingsError || error instanceof ToolError ? error : describeDatabaseFault(error);
  const unexpected = `talent-mcp failed unexpectedly. ${error instanceof Error ? error.stack : error}`;
  return { message: expected?.message ?? unexpected, exitCode: 1 };
}
