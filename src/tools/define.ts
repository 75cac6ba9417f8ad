import type { App } from "../app/app.ts";
import type { Tables } from "../store/tables.ts";
import { type AnyTool, type DefineTool, toolsFor } from "../toolkit/define.ts";

export type TalentTool = AnyTool<App, Tables>;
export const defineTool: DefineTool<App, Tables> = toolsFor<App, Tables>();
