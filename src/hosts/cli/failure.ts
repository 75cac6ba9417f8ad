import { SettingsError } from "../environment.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { UsageError } from "./usage.ts";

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
