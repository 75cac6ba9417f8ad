import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import { listedTool } from "./schemas.ts";
import type { AnyTool } from "./tool.ts";

/** All that a server needs of a tool until it is called. It is plain JSON, so a build can write it down. */
export interface CatalogEntry
  extends Pick<AnyTool<never, never>, "name" | "toolset" | "scope" | "effect" | "headers" | "unlisted" | "localOnly"> {
  beginsTasks: boolean;
  listed?: ListedTool;
}

/** Tools that are listed without being loaded, which spares each start the making of their schemas. */
export interface Catalog<App, Tables> {
  entries: readonly CatalogEntry[];
  /** The tools that `entries` were made from. Called when the application is loaded. */
  load(): Promise<readonly AnyTool<App, Tables>[]>;
}

export function catalogOf<App, Tables>(tools: readonly AnyTool<App, Tables>[]): Catalog<App, Tables> {
  const entries = tools.map((tool) => {
    const { name, toolset, scope, effect, headers, unlisted, localOnly } = tool;
    const listed = unlisted ? undefined : listedTool(tool);
    return {
      name,
      toolset,
      scope,
      effect,
      headers,
      unlisted,
      localOnly,
      beginsTasks: tool.isTask !== undefined,
      listed,
    };
  });
  return { entries, load: () => Promise.resolve(tools) };
}
