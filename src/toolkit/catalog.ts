import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import type { AnyTool } from "./define.ts";
import { listedTool } from "./schemas.ts";

/** All that a server needs of a tool until it is called. It is plain JSON, so a build can write it down. */
export interface CatalogEntry extends Pick<AnyTool<never, never>, "name" | "toolset" | "scope" | "effect" | "headers"> {
  beginsTasks: boolean;
  listed: ListedTool;
}

/** Tools that are listed without being loaded, which spares each start the making of their schemas. */
export interface Catalog<App, Tables> {
  entries: readonly CatalogEntry[];
  /** The tools that `entries` were made from. Called when the application is loaded. */
  load(): Promise<readonly AnyTool<App, Tables>[]>;
}

export function catalogOf<App, Tables>(tools: readonly AnyTool<App, Tables>[]): Catalog<App, Tables> {
  const entries = tools.map((tool) => {
    const { name, toolset, scope, effect, headers } = tool;
    return { name, toolset, scope, effect, headers, beginsTasks: tool.isTask !== undefined, listed: listedTool(tool) };
  });
  return { entries, load: () => Promise.resolve(tools) };
}
