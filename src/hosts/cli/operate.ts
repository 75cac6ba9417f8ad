import { profilesToCome, rereadingOf } from "../../features/candidates/rereading.ts";
import { rereadAdverts } from "../../features/jobs/revise.ts";
import type { ArgumentsOf, ResultOf, ToolName } from "../../features/registry.ts";
import type { App } from "../../features/shared/app.ts";
import { currentRules } from "../../features/shared/rules.ts";
import { ALL_SCOPES } from "../../features/shared/scopes.ts";
import type { Ending } from "../../toolkit/invoke.ts";
import type { JsonObject } from "../../toolkit/json.ts";
import { bodyOf } from "../../toolkit/results.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import { openApp } from "../open-app.ts";
import { localCaller, readSettings, type Settings } from "../settings.ts";
import { createTalentServer } from "../wiring.ts";
import { askLine, canAsk, confirm, inert, printError } from "./terminal.ts";

/** Nobody at a terminal gives up on a call, so a long one never has to become a task id. */
const PATIENCE_MS = 24 * 60 * 60_000;

/** The command line's way to the tools. Whoever is at it holds every scope, unless `TALENT_SCOPES` is set. */
export class Operator implements AsyncDisposable {
  readonly settings: Settings;
  readonly #server: ToolServer;
  #app?: App;

  constructor({ open = openApp, migrateAndSeed = false }: { open?: typeof openApp; migrateAndSeed?: boolean } = {}) {
    // Strict, so that a script cannot confirm in a person's place by sending a handle back.
    this.settings = readSettings(Deno.env.toObject(), {
      strictConfirmation: true,
      waitsForProfiles: true,
      ...!migrateAndSeed && { migrateAndSeed },
    });
    this.#server = createTalentServer(this.settings, {
      taskWaitMs: PATIENCE_MS,
      open: async () => this.#app = await open(this.settings),
    });
  }

  /** Puts a destructive tool's question on the terminal, if there is one. */
  async invoke(tool: string, args: JsonObject): Promise<Ending> {
    const caller = { ...localCaller(this.settings, ALL_SCOPES), client: "talent-mcp" };
    const reply = await this.#server.invoke(tool, args, caller, { canAsk: canAsk() });
    if (reply.type !== "question") return reply as Ending;
    printError(reply.message.split("\n").map(inert).join("\n"));
    const confirmed = await confirm("Go ahead?");
    const answer = {
      state: reply.state,
      confirmed,
      reason: confirmed && reply.asksReason ? await askLine("Reason:") : "",
    };
    return await this.#server.invoke(tool, args, caller, { canAsk: true, answer }) as Ending;
  }

  /** @throws {ToolError} the tool's failure. */
  async call<Name extends ToolName>(tool: Name, args: ArgumentsOf<Name>): Promise<ResultOf<Name>> {
    return bodyOf(await this.invoke(tool, args)) as ResultOf<Name>;
  }

  /** Reads every advert and resume again that other rules read, and counts them. */
  async rereadStored(): Promise<{ jobs: number; candidates: number }> {
    await this.#server.ready();
    const app = this.#app!;
    const [jobs, rules] = [await rereadAdverts(app), await currentRules(app)];
    return { jobs, candidates: await profilesToCome(app.database.db, rules) - await rereadingOf(app).toCome(rules) };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#server.close();
  }
}
