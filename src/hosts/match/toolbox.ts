import { setTimeout as sleep } from "node:timers/promises";
import type { CallToolResult, Client, Tool } from "@modelcontextprotocol/client";
import { MatchError, ServerError } from "./failures.ts";
import type { ResultOf, ToolName } from "../../features/registry.ts";

export interface Connection {
  /** How messages refer to the server. */
  name: string;
  client: Client;
  /** It runs on another machine, so it cannot open this one's files. */
  isRemote?: boolean;
  close(): Promise<void>;
}

type Fields = Record<string, unknown>;

interface CallOptions {
  onProgress?(done: number, total: number): void;
  /** Stops following pages once the result so far is enough. */
  isEnough?(result: Fields): boolean;
}

/** The list or object by which a result is told from that of another program's tool of the same name. */
const RELIED_ON: { [Name in ToolName]?: keyof ResultOf<Name> } = {
  save_job: "job",
  watch_directory: "newFiles",
  import_candidates: "results",
  send_match_notification: "record",
  rank_candidates: "entries",
};

const TASK_POLL_MS = 200;
/** A silent server here is still at work, on a pile of scans perhaps. A silent one far away may be gone. */
const CALL_TIMEOUT_MS = { near: 24 * 60 * 60_000, far: 2 * 60_000 };

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parsed(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function failureOf({ error, message, code }: Fields): MatchError {
  return new MatchError(String(error ?? "TOOL_FAILED"), String(message), typeof code === "number" ? code : undefined);
}

function fieldsOf({ isError, structuredContent, content }: CallToolResult): Fields {
  if (!isError && isFields(structuredContent)) return structuredContent;
  const text = content.find((block) => block.type === "text")?.text ?? "";
  const fields = parsed(text);
  if (isError) throw failureOf({ message: text, ...fields });
  return fields ?? {};
}

/** Lists go on from page to page, and so does `text`. Everything else is the same on each. */
function joinPages(soFar: Fields, page: Fields): Fields {
  const joined = { ...page, ...soFar, nextPageHandle: page.nextPageHandle } as Fields;
  for (const [field, more] of Object.entries(page)) {
    const before = soFar[field];
    if (Array.isArray(before) && Array.isArray(more)) joined[field] = before.concat(more);
    if (isFields(before) && isFields(more)) joined[field] = joinPages(before, more);
    if (field === "text" && typeof before === "string") joined[field] = before + more;
  }
  return joined;
}

/** The tools of one or more servers, called by name. Where two offer a tool, the first is used. */
export class Toolbox {
  private constructor(private readonly offers: ReadonlyMap<Connection, readonly Tool[]>) {}

  /** Takes over the connections, and closes them all if one fails. */
  static async discover(connecting: readonly Promise<Connection>[]): Promise<Toolbox> {
    const listed = async (connection: Connection) => {
      const { tools } = await connection.client.listTools().catch((error) => {
        throw new ServerError(connection.name, error);
      });
      return [connection, tools] as const;
    };
    try {
      return new Toolbox(new Map(await Promise.all(connecting.map(async (each) => listed(await each)))));
    } catch (error) {
      await Promise.allSettled(connecting.map(async (each) => (await each).close()));
      throw error;
    }
  }

  /** The server that offers a tool, if any does. */
  find(name: string): Connection | undefined {
    return [...this.offers.keys()].find((connection) => this.#definition(connection, name));
  }

  /** @throws {MatchError} unless each of the tools is on offer. */
  require(names: readonly string[]): void {
    const missing = names.filter((name) => !this.find(name));
    if (missing.length === 0) return;
    throw new MatchError(
      "TOOL_NOT_OFFERED",
      `No server offers ${missing.join(", ")}. The run needs the toolsets talent and resumes, not read-only, ` +
        "and the scopes to read and write jobs and candidates.",
    );
  }

  /**
   * A tool's whole result: a task is followed to its end, and pages are joined.
   * @throws {MatchError} with the tool's own label and code.
   */
  async call<Name extends ToolName>(name: Name, args: Fields, options: CallOptions = {}): Promise<ResultOf<Name>> {
    this.require([name]);
    const server = this.find(name)!;
    let result = await this.#finish(server, await this.#send(server, { name, args }, options), options);
    while (result.nextPageHandle && !options.isEnough?.(result)) {
      result = joinPages(result, await this.#send(server, { name, args: { pageHandle: result.nextPageHandle } }));
    }
    const relied = RELIED_ON[name];
    if (relied === undefined || typeof result[relied as string] === "object") return result as ResultOf<Name>;
    throw new MatchError(
      "UNEXPECTED_RESULT",
      `${server.name} answered ${name} without a usable "${
        String(relied)
      }". Check that it runs the same release of talent-mcp.`,
    );
  }

  /** The bytes of a resource that `tool` linked to. */
  async read(uri: string, tool: ToolName): Promise<Uint8Array> {
    const server = this.find(tool)!;
    const { contents: [content] } = await server.client.readResource({ uri }).catch((error) => {
      throw new ServerError(server.name, error);
    });
    if (!content) throw new MatchError("UNEXPECTED_RESULT", `${server.name} has nothing at ${uri}.`);
    return "blob" in content ? Buffer.from(content.blob, "base64") : new TextEncoder().encode(content.text);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.offers.keys()].map((connection) => connection.close()));
  }

  #definition(server: Connection, name: string): Tool | undefined {
    return this.offers.get(server)?.find((tool) => tool.name === name);
  }

  async #send(server: Connection, { name, args }: { name: string; args: Fields }, options: CallOptions = {}) {
    const { onProgress } = options;
    const result = await server.client.callTool({ name, arguments: args }, {
      // Compiling a validator for each tool is slow, and this program's own server needs none.
      toolDefinition: { ...this.#definition(server, name)!, ...!server.isRemote && { outputSchema: undefined } },
      timeout: server.isRemote ? CALL_TIMEOUT_MS.far : CALL_TIMEOUT_MS.near,
      resetTimeoutOnProgress: true,
      onprogress: onProgress && (({ progress, total }) => total && onProgress(progress, total)),
    }).catch((error) => {
      throw new ServerError(server.name, error);
    });
    return fieldsOf(result);
  }

  async #finish(server: Connection, first: Fields, { onProgress }: CallOptions): Promise<Fields> {
    const { taskId } = first;
    if (typeof taskId !== "string" || first.status !== "working") return first;
    this.require(["get_task"]);
    const keeper = this.#definition(server, "get_task") ? server : this.find("get_task")!;
    while (true) {
      const task = await this.#send(keeper, { name: "get_task", args: { taskId } });
      if (task.status === "completed" && isFields(task.result)) {
        if (task.result.success === false) throw failureOf(task.result);
        return task.result;
      }
      if (task.status !== "working") throw new MatchError("TASK_ENDED", `The task ${taskId} is ${task.status}.`);
      if (isFields(task.progress)) onProgress?.(Number(task.progress.done), Number(task.progress.total));
      await sleep(TASK_POLL_MS);
    }
  }
}

export type Job = ResultOf<"save_job">["job"];
export type Entry = ResultOf<"rank_candidates">["entries"][number];
export type Opinion = NonNullable<Entry["opinion"]>;
export type Scored = NonNullable<ResultOf<"save_match_result">["record"]>;
export type Unreadable = ResultOf<"watch_directory">["unreadable"][number];
