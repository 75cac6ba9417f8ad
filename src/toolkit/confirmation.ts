import type { Kysely } from "kysely";
import type { Database } from "./database/database.ts";
import { toolkitDb } from "./database/tables.ts";
import type { Handles } from "./handles.ts";
import type { Exchange, Reply } from "./invoke.ts";
import { canonicalJson, type JsonObject } from "./json.ts";
import { sha256 } from "./keys.ts";
import type { Options } from "./options.ts";
import type { RunningCall } from "./running-call.ts";
import { ToolError } from "./tool-error.ts";
import type { AnyTool, Question } from "./tool.ts";
import { visibleCopy } from "./visible.ts";

/** What a question's `state` and `confirmationHandle` hold. The last two are digests. */
interface Ticket {
  id: string;
  args: string;
  binding: string;
}

interface Parts<App, Tables> {
  tool: AnyTool<App, Tables>;
  args: JsonObject;
  /** The two-step way's handle, if the call came with one. */
  handle?: string;
  app: App;
  database: Database<Tables>;
  handles: Handles;
  options: Options;
  exchange: Exchange;
  call: RunningCall<Tables>;
}

type Settled = { ask: Reply } | { result: JsonObject };

const LONGEST_REASON = 2000;
/** Replicas' clocks differ, so a spent ticket is remembered well past its expiry. */
const REMEMBERED_MS = 24 * 3_600_000;

/** One call of a destructive tool: either it puts the question, or it brings the answer. */
export class Confirmation<App, Tables> {
  constructor(private readonly parts: Parts<App, Tables>) {}

  /** Runs `act` only on a valid, accepted answer. Otherwise returns the question, or what to tell the client. */
  async settle(act: () => Promise<JsonObject>): Promise<Settled> {
    const { handle, exchange: { answer: { state, confirmed, reason: given } = {} } } = this.parts;
    if (handle !== undefined) {
      if (!this.#twoStepIsOpen()) throw invalid("cannot be used here, where the user has to answer a question");
      return { result: await this.#accept(await this.#open(handle, "two-step"), { how: "client_asserted", act }) };
    }
    if (state === undefined) {
      if (confirmed !== undefined) throw invalid("came without the requestState of its question");
      return await this.#put();
    }
    const ticket = await this.#open(state, "question");
    if (confirmed === undefined) return await this.#put();
    if (!confirmed) return { result: await this.#decline(ticket) };
    const reason = given?.trim().slice(0, LONGEST_REASON);
    return { result: await this.#accept(ticket, { how: "user_confirmed", reason, act }) };
  }

  async #put(): Promise<Settled> {
    const { tool, args, app, database, handles, options, exchange, call } = this.parts;
    const question = await tool.confirm!.ask(args, { app, db: database.db, caller: call.caller });
    call.concerns(question.records ?? {});
    call.noteIdsIn(question.preview);
    if (!exchange.canAsk && !this.#twoStepIsOpen()) {
      throw new ToolError(
        "CONFIRMATION_UNAVAILABLE",
        `${tool.name} needs a person's answer, and this client cannot ask for one. Nothing was changed. ` +
          (question.whenUnasked ?? "Use a client that supports form elicitation.") +
          this.#shellAdvice("Or the user can run"),
      );
    }
    const ticket: Ticket = {
      id: crypto.randomUUID(),
      args: await digest(args),
      binding: await digest(question.binding),
    };
    const sealed = await handles.seal(ticket, {
      ...this.#binding(exchange.canAsk ? "question" : "two-step"),
      lifetimeMs: options.confirmationLifetimeMs,
    });
    const outcome = "confirmation_required";
    await call.audit({ outcome });
    if (exchange.canAsk) {
      const { message, preview, asksReason } = question;
      return { ask: { type: "question", ...visibleCopy({ message, preview }), asksReason, state: sealed } };
    }
    const message = `${question.message}\nNothing has changed yet. Show this to the user, and only if they agree, ` +
      "repeat the same call with confirmationHandle added.";
    return { result: { outcome, message, preview: question.preview, confirmationHandle: sealed } };
  }

  async #open(sealed: string, way: string): Promise<Ticket> {
    const opened = await this.parts.handles.open<Ticket>(sealed, this.#binding(way));
    const ticket = opened.valid ? opened.content : undefined;
    const problem = !opened.valid
      ? opened.why === "expired" ? "has expired" : "was changed, or was not given to you for this tool"
      : ticket!.args !== await digest(this.parts.args)
      ? "was given for other arguments"
      : await this.#isSpent(ticket!)
      ? SPENT
      : undefined;
    if (problem === undefined) return ticket!;
    // The refusal's audit row should say whom the attempt was aimed at, if the arguments name anyone.
    await this.#askAgain(this.parts.database.db);
    throw invalid(problem);
  }

  async #accept(
    ticket: Ticket,
    { how, reason, act }: {
      how: "user_confirmed" | "client_asserted";
      reason?: string;
      act: () => Promise<JsonObject>;
    },
  ): Promise<JsonObject> {
    const { call, database } = this.parts;
    const check = async (db: Kysely<Tables>): Promise<Question> => {
      const question = await this.#askAgain(db);
      if (question && await digest(question.binding) === ticket.binding) return question;
      throw invalid("was given for records that have changed since");
    };
    const { asksReason } = await check(database.db);
    call.confirmation = { how, ...asksReason && reason && { reason } };
    call.precondition = async (transaction) => {
      await spend(transaction, ticket);
      await check(transaction);
    };
    try {
      return { ...await act(), confirmation: how };
    } catch (error) {
      // The loser of a race may trip over the winner's change before it reaches its own write.
      if (call.precondition !== undefined && await this.#isSpent(ticket)) throw invalid(SPENT);
      throw error;
    }
  }

  async #decline(ticket: Ticket): Promise<JsonObject> {
    await this.#askAgain(this.parts.database.db);
    return await this.parts.call.write(async (transaction) => {
      await spend(transaction, ticket);
      const advice = this.#shellAdvice("If the user saw no question and wants this done, they can run");
      return { outcome: "declined", message: `This was not confirmed, and nothing was changed.${advice}` };
    });
  }

  /** Undefined when the question can no longer be put, as when its target is gone. */
  async #askAgain(db: Kysely<Tables>): Promise<Question | undefined> {
    const { tool, args, app, call } = this.parts;
    try {
      const question = await tool.confirm!.ask(args, { app, db, caller: call.caller });
      call.concerns(question.records ?? {});
      call.noteIdsIn(question.preview);
      return question;
    } catch (error) {
      if (error instanceof ToolError) return undefined;
      throw error;
    }
  }

  async #isSpent({ id }: Ticket): Promise<boolean> {
    const spent = toolkitDb(this.parts.database.db).selectFrom("spent_confirmations").select("id").where("id", "=", id);
    return await spent.executeTakeFirst() !== undefined;
  }

  #twoStepIsOpen(): boolean {
    const { tool, options, exchange } = this.parts;
    return !exchange.canAsk && !options.strictConfirmation && tool.confirm!.twoStep !== false;
  }

  #binding(purpose: string): { purpose: string; tool: string; user: string } {
    return { purpose, tool: this.parts.tool.name, user: this.parts.exchange.caller.id };
  }

  #shellAdvice(opening: string): string {
    const { options: { shellCommand }, tool, args } = this.parts;
    // As a JSON escape, an apostrophe in the arguments cannot end the quotes, whichever shell it is.
    const json = JSON.stringify(args).replace(/['\u2018-\u201B]/g, (mark) => `\\u${hex(mark)}`);
    return shellCommand ? ` ${opening} this in a terminal: ${shellCommand} ${tool.name} '${json}'` : "";
  }
}

const SPENT = "has been used already";

/** A signature cannot make a ticket single-use; the primary key does. */
async function spend<Tables>(transaction: Kysely<Tables>, { id }: Ticket): Promise<void> {
  const { numInsertedOrUpdatedRows } = await toolkitDb(transaction).insertInto("spent_confirmations")
    .values({ id, expires_at: Date.now() + REMEMBERED_MS }).onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) throw invalid(SPENT);
}

async function digest(value: unknown): Promise<string> {
  return (await sha256(canonicalJson(value))).slice(0, 32);
}

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, "0");
}

function invalid(why: string): ToolError {
  return new ToolError(
    "CONFIRMATION_INVALID",
    `This confirmation ${why}, so this call changed nothing. Make the call again without it, to be asked afresh.`,
  );
}
