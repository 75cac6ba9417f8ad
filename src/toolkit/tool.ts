import type { Kysely } from "kysely";
import type { z } from "zod";
import type { Call, Caller, Records } from "./call.ts";
import type { Page } from "./page.ts";

/** What a destructive tool is about to do. */
export interface Question {
  /** Shown to the person who confirms. */
  message: string;
  /** The same facts as fields, for the two-step way. */
  preview: Record<string, unknown>;
  /** The targets and their present state. If it differs when the answer comes, nothing is written. */
  binding: unknown;
  records?: Records;
  /** Adds a `reason` field to the form. */
  asksReason?: boolean;
  /** What the user can do where nobody can be asked, in place of the usual advice. */
  whenUnasked?: string;
}

/** A handler's result: the tool's output, in which each list may be a `Page`. */
export type Result<Output> = {
  [Field in keyof Output]: NonNullable<Output[Field]> extends readonly (infer Item)[] ? Output[Field] | Page<Item>
    : Output[Field];
};

/** One tool, declared. `App` is whatever its handler needs; it is loaded on the first call. */
export interface Tool<App, Tables, Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  toolset: string;
  scope: string;
  effect: "read" | "write" | "destructive";
  /** Without `pageSize`, `pageHandle` and `confirmationHandle`, which the pipeline adds where they apply. */
  input: Input;
  /** Without `success`, `untrusted`, and the paging, confirmation and task fields, which the pipeline adds. */
  output: Output;
  /** For the application's own screens and commands. No agent is offered it, so its result is not cut to fit one. */
  unlisted?: boolean;
  /** Refused to remote callers, as a tool must be that takes a path on the server. */
  localOnly?: boolean;
  /** Reads personal data, so every call is audited although it changes nothing. */
  personal?: boolean;
  /** Is called again and again. A result that this caller was just given is not audited a second time. */
  polled?: boolean;
  /** Paths of the fields that hold outsiders' words, such as `entries[].name`. */
  untrusted?: readonly string[];
  /** Fields that hold a file, whose line ends must stay as they are. The handler makes what goes into them `visible`. */
  verbatim?: readonly string[];
  /** The handler takes `call.page` and returns a `Page`. */
  paged?: boolean;
  /** Paths of the lists and texts that go on over further pages when a result is too long, such as `order.notes`. */
  overflows?: readonly string[];
  /** Too slow to run again for each further page, so a long result is kept in the database until its handle expires. */
  costly?: boolean;
  /** Whether this call runs as a durable task. */
  isTask?(args: z.output<Input>): boolean;
  /** Required of a destructive tool. `ask` runs again inside the transaction, so it must read through `db`. */
  confirm?: {
    ask(args: z.output<Input>, context: { app: App; db: Kysely<Tables>; caller: Caller }): Promise<Question>;
    /** False closes the two-step way for this tool. */
    twoStep?: boolean;
  };
  /** Argument names by the `Mcp-Param-*` header that mirrors them. */
  headers?: Readonly<Record<string, string>>;
  meta?: Record<string, unknown>;
  /** Resources to link to from the result's content. */
  links?(result: z.output<Output>): readonly { uri: string; name: string; mimeType?: string }[];
  /** Reaches systems outside the server, as sending a message does. */
  openWorld?: boolean;
  run(
    args: z.output<Input>,
    context: { app: App; call: Call<Tables> },
  ): Result<z.output<Output>> | Promise<Result<z.output<Output>>>;
}

/** A tool whose argument and result types are no longer needed, as in a registry. */
export type AnyTool<App, Tables> = Tool<App, Tables>;

/** What a caller of a tool needs to know of its types. `types` exists for the compiler only. */
export interface Typed<Name extends string, Input extends z.ZodObject, Output extends z.ZodObject> {
  name: Name;
  types?: { arguments: z.input<Input>; result: z.output<Output> };
}

export type DefineTool<App, Tables> = <Name extends string, Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<App, Tables, Input, Output> & { name: Name },
) => AnyTool<App, Tables> & Typed<Name, Input, Output>;

/**
 * Fixes the types of the application and its tables once, so that each tool's own types can be inferred.
 * The function that it returns throws a `TypeError` for a destructive tool that would not ask.
 */
export function toolsFor<App, Tables>(): DefineTool<App, Tables> {
  return (tool) => {
    if (tool.effect === "destructive" && !tool.confirm) throw new TypeError(`${tool.name} needs \`confirm\`.`);
    if (tool.confirm && tool.isTask) throw new TypeError(`${tool.name} cannot both ask first and run as a task.`);
    return tool as never;
  };
}
