import { Readable } from "node:stream";
import pMap from "p-map";
import { AuditTrail } from "../../toolkit/audit/trail.ts";
import { log } from "../../toolkit/log.ts";
import { markTold } from "../candidates/mod.ts";
import {
  after,
  DeliveryRounds,
  describeMailFault,
  HOLD_MS,
  retryDelayMs,
  smtpTransport,
  waitWhile,
  whileHeld,
} from "../notifications/mod.ts";
import { type App, type ChannelSettings, perApp } from "../shared/app.ts";
import type { Db } from "../shared/tables.ts";
import { tidyDrafts } from "./drafts.ts";
import { dropLapsed } from "./lapses.ts";
import { mailFile } from "./mail-file.ts";
import { changeLetters, type Letter, letters, recipientsOf } from "./messages.ts";

/** As many connections as Microsoft 365 allows one sender. */
const AT_ONCE = 3;
/** About a day of attempts. */
const MOST_ATTEMPTS = 100;
/** How long a mail server that takes no letters at all is left alone, unless someone asks to send. */
const REST_MS = 30_000;
const UNKNOWN = "Sending broke off before the mail server answered, so it may or may not have gone.";

type Mail = NonNullable<ChannelSettings["letters"]>;
type Fate = Partial<Letter> & { isServerDown?: boolean };

function fateAfter(error: unknown, { attempts, hasLeft }: { attempts: number; hasLeft: boolean }): Fate {
  const { responseCode, command } = error as { responseCode?: number; command?: string };
  const isAnswer = responseCode !== undefined && command !== "CONN";
  if (hasLeft && !isAnswer) return { status: "unknown", problem: UNKNOWN, isServerDown: true };
  const problem = describeMailFault(error), isAboutLetter = isAnswer && ["RCPT TO", "DATA"].includes(command!);
  if ((isAboutLetter && responseCode >= 500) || attempts >= MOST_ATTEMPTS) return { status: "failed", problem };
  return { status: "queued", problem, due_at: after(retryDelayMs(attempts)), isServerDown: !isAboutLetter };
}

/** The letter, unless it has been erased, cancelled or taken over by another process since this attempt began. */
const ofAttempt = (db: Db, { id, attempts }: Letter) =>
  letters(db).where("id", "=", id).where("attempts", "=", attempts);

/**
 * Sends each confirmed letter at most once. `sending` is committed before its first byte leaves, and only the mail
 * server's own refusal puts it back in the queue. If no answer comes, it ends as `unknown`, for a person to settle.
 */
class LetterOutbox {
  readonly #rounds: DeliveryRounds;
  #restsUntil = 0;

  constructor(private readonly app: App) {
    this.#rounds = new DeliveryRounds(app);
  }

  start(): void {
    this.#rounds.repeat(() =>
      this.#rounds.run(["letters"], async () => {
        await this.#doubtAbandoned();
        if (Date.now() >= this.#restsUntil) await this.#sendAll(this.#queued().where("due_at", "<=", after(0)));
        await tidyDrafts(this.app);
      })
    );
  }

  /** Sends what is queued of one batch now. */
  deliver(batchId: string): Promise<void> {
    const held = () =>
      letters(this.app.database.db).where("batch_id", "=", batchId).where("held_until", ">", after(0)).limit(1);
    return this.#rounds.run(["letters"], async () => {
      await this.#sendAll(this.#queued().where("batch_id", "=", batchId));
      await waitWhile(async () => await held().executeTakeFirst() !== undefined);
      await this.#doubtAbandoned();
      await this.#sendAll(this.#queued().where("batch_id", "=", batchId).where("held_until", "is not", null));
    });
  }

  #queued(db = this.app.database.db) {
    return letters(db).where("status", "=", "queued")
      .where((eb) => eb.or([eb("held_until", "is", null), eb("held_until", "<=", after(0))]));
  }

  async #sendAll(query: { execute(): Promise<Letter[]> }): Promise<void> {
    const mail = this.app.settings.channels.letters;
    if (!mail) return;
    let isServerDown = false;
    await pMap(await query.execute(), async (letter) => {
      if (isServerDown || this.#rounds.isClosing) return;
      if ((await this.#attempt(letter, mail))?.isServerDown) isServerDown = true;
    }, { concurrency: AT_ONCE, stopOnError: false });
    this.#restsUntil = isServerDown ? Date.now() + REST_MS : 0;
  }

  async #attempt({ id, attempts }: Letter, mail: Mail): Promise<Fate | undefined> {
    const { database } = this.app;
    const letter = await database.write(async (db) => {
      const free = await this.#queued(db).where("id", "=", id).where("attempts", "=", attempts).execute();
      const [standing] = await dropLapsed(db, free), hold = { attempts: attempts + 1, held_until: after(HOLD_MS) };
      if (standing) await changeLetters(db, [standing], hold);
      return standing && { ...standing, ...hold };
    });
    if (!letter) return undefined;
    const renew = (held_until: string) =>
      database.write((db) =>
        db.updateTable("messages").set({ held_until }).where("id", "=", id).where("attempts", "=", letter.attempts)
          .where("held_until", "is not", null).execute()
      );
    const fate = await whileHeld(renew, () => this.#send(letter, mail));
    const { isServerDown: _, ...change } = fate;
    if (change.problem) log("warn", "A letter was not sent.", { letter: id, problem: change.problem });
    await database.write(async (db) => {
      const now = await ofAttempt(db, letter).executeTakeFirst();
      if (!now) return;
      const isSettled = !["queued", "sending", "unknown"].includes(now.status) && change.status !== "sent";
      await this.#record(db, now, { ...!isSettled && change, held_until: null });
    });
    return fate;
  }

  async #send(letter: Letter, { url, from }: Mail): Promise<Fate> {
    const [file, transport] = [await mailFile(letter, { from, isDraft: false }), await smtpTransport(url)];
    let release: Promise<boolean> | undefined, hasEnded = false;
    // The transport reads this once it has connected and logged in: the last moment at which a letter can be stopped.
    const content = async function* (isReleased: () => Promise<boolean>) {
      if (hasEnded || !await (release = isReleased())) throw new Error("The letter was stopped.");
      yield file;
    };
    try {
      const raw = Readable.from(content(() => this.#release(letter)), { objectMode: false });
      await transport.sendMail({ envelope: { from: from.address, to: [{ name: "", address: letter.address }] }, raw });
      return { status: "sent" };
    } catch (error) {
      hasEnded = true;
      const hasLeft = await release?.catch(() => false);
      return hasLeft === false ? {} : fateAfter(error, { attempts: letter.attempts, hasLeft: hasLeft === true });
    } finally {
      transport.close();
    }
  }

  /** Whether the letter is still true, and still for the address that the mail server is being given. */
  #release(letter: Letter): Promise<boolean> {
    return this.app.database.write(async (db) => {
      const [now] = await dropLapsed(db, await ofAttempt(db, letter).where("status", "=", "queued").execute());
      if (now?.address !== letter.address) return false;
      await changeLetters(db, [letter], { status: "sending" });
      return true;
    });
  }

  /** Those that a process was handing over when it died. */
  async #doubtAbandoned(): Promise<void> {
    const { database } = this.app;
    const abandoned = (db: Db) => letters(db).where("status", "=", "sending").where("held_until", "<=", after(0));
    if ((await abandoned(database.db).execute()).length === 0) return;
    await database.write(async (db) => {
      const doubt = { status: "unknown", problem: UNKNOWN, held_until: null } as const;
      for (const letter of await abandoned(db).execute()) await this.#record(db, letter, doubt);
    });
  }

  /** No call may be waiting by now, so a letter's end is audited here, under the name of whoever confirmed it. */
  async #record(db: Db, letter: Letter, change: Partial<Letter>): Promise<void> {
    await changeLetters(db, [letter], change);
    if (change.status === "sent") await markToldBy(db, [letter]);
    if (!change.status || change.status === "queued") return;
    await new AuditTrail(this.app.database, this.app.keys).append(db, {
      actor: letter.actor,
      client: "talent-mcp",
      tool: "send_messages",
      outcome: `letter_${change.status}`,
      records: { candidate: [letter.candidate_id], job: [letter.job_id] },
    });
  }
}

/** Marks those as told who are still where these letters, all of one job, say that they are. */
export async function markToldBy(db: Db, gone: readonly Letter[]): Promise<void> {
  if (gone.length === 0) return;
  const recipients = await recipientsOf(db, gone[0]!.job_id, gone.map((letter) => letter.candidate_id));
  for (const { job_id: jobId, candidate_id: candidateId, stage, stage_since } of gone) {
    const now = recipients.get(candidateId);
    if (now?.stage === stage && now.stageSince === stage_since) await markTold(db, { jobId, candidateId, told: true });
  }
}

export const letterOutboxOf = perApp((app) => new LetterOutbox(app));
