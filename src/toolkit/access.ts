import type { Caller } from "./call.ts";
import { ToolError } from "./tool-error.ts";

/** The scope of a tool that follows tasks. It stands for the scope of whichever tool began the task. */
export const SCOPE_OF_THE_TASK = "that of the tool that began the task";

/** A tool, resource or prompt, as far as the check is concerned. */
export interface Guarded {
  name: string;
  scope?: string;
  toolset?: string;
  effect?: "read" | "write" | "destructive";
  localOnly?: boolean;
}

export class MissingScope extends ToolError {
  constructor(readonly scope: string) {
    super(
      "INSUFFICIENT_SCOPE",
      `This needs the scope ${scope}, which this client was not granted, so nothing was done. ` +
        "Ask whoever runs the server to grant it.",
      { scope },
    );
  }
}

export interface AccessOptions {
  /** The toolsets that are switched on; all of them when this is left out. */
  toolsets?: readonly string[];
  readOnly?: boolean;
  /** The scopes of the tools that can begin a task. */
  taskScopes: readonly string[];
}

/** The one check of what may run. No scope implies another. */
export class Access {
  constructor(private readonly options: AccessOptions) {}

  /** Whether it is listed. What a caller lacks only the scope for is listed, so that the scope can be asked for. */
  offers(item: Guarded): boolean {
    return this.#switchedOff(item) === undefined;
  }

  refusal(item: Guarded, caller: Caller): ToolError | undefined {
    const reason = item.localOnly && caller.remote
      ? "it runs only on the server's own machine"
      : this.#switchedOff(item);
    if (reason) {
      return new ToolError(
        "TOOL_DISABLED",
        `${item.name} is switched off, because ${reason}. Nothing was done. Ask whoever runs the server to change that.`,
      );
    }
    if (item.scope === undefined) return undefined;
    const anyOf = item.scope === SCOPE_OF_THE_TASK ? this.options.taskScopes : [item.scope];
    return anyOf.some((scope) => caller.scopes.has(scope)) ? undefined : new MissingScope(anyOf[0] ?? item.scope);
  }

  /** @throws {ToolError} the refusal, if there is one. */
  check(item: Guarded, caller: Caller): void {
    const refusal = this.refusal(item, caller);
    if (refusal) throw refusal;
  }

  #switchedOff({ toolset, effect = "read" }: Guarded): string | undefined {
    const { toolsets, readOnly } = this.options;
    if (toolset !== undefined && toolsets && !toolsets.includes(toolset)) {
      return `its toolset, ${toolset}, is not served`;
    }
    return readOnly && effect !== "read" ? "this server is read-only" : undefined;
  }
}
