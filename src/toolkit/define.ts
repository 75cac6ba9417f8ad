import type { z } from "zod";
import type { Tool } from "./tool.ts";

/** A tool whose argument and result types are no longer needed, as in a registry. */
export type AnyTool<App, Tables> = Tool<App, Tables>;

export type DefineTool<App, Tables> = <Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<App, Tables, Input, Output>,
) => AnyTool<App, Tables>;

/**
 * Fixes the types of the application and its tables once, so that each tool's own types can be inferred.
 * The function that it returns throws a `TypeError` for a destructive tool that would not ask.
 */
export function toolsFor<App, Tables>(): DefineTool<App, Tables> {
  return (tool) => {
    if (tool.effect === "destructive" && !tool.confirm) throw new TypeError(`${tool.name} needs \`confirm\`.`);
    if (tool.confirm && tool.isTask) throw new TypeError(`${tool.name} cannot both ask first and run as a task.`);
    return tool as unknown as AnyTool<App, Tables>;
  };
}
