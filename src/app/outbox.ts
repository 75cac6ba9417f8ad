import { type Channel, DELIVERY_TIMEOUT_MS, DeliveryError, headline } from "../notify/channel.ts";
import { emailChannel } from "../notify/email.ts";
import { webhookChannel } from "../notify/webhook.ts";
import { candidatesById } from "../store/candidates.ts";
import type { StoredJob } from "../store/jobs.ts";
import * as stored from "../store/notifications.ts";
import { log } from "../toolkit/log.ts";
import { Page } from "../toolkit/page.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Call, Desk } from "./desk.ts";
import { invalid } from "./failures.ts";
import { knownAs } from "./known-as.ts";
import { candidateNotFound, storedCandidate } from "./lookup.ts";
import type { Ranking } from "./ranking.ts";
import { candidateMeant, type Subject } from "./subject.ts";

const RETRY_MS = { first: 2000, longest: 15 * 60_000 };
const SWEEP_INTERVAL_MS = 5000;
/** How long other processes leave a delivery alone that one is making. */
const CLAIM_MS = 3 * DELIVERY_TIMEOUT_MS;
/** A destination that took longer than this to fail is left alone for a while, or each person would wait for it in turn. */
const SLOW_FAILURE_MS = 2000;
const REST_MS = 30_000;

const after = (ms: number): string => new Date(Date.now() + ms).toISOString();

/** Notifications are stored first and delivered afterwards, again and again until each destination has taken them. */
export class Outbox {
  readonly #channels: Map<string, Channel>;
  readonly #restsUntil = new Map<string, number>();
  #delivering: Promise<void> = Promise.resolve();
  #sweep?: ReturnType<typeof setTimeout>;

  constructor(private readonly desk: Desk, private readonly ranking: Ranking) {
    const { webhook, email } = desk.settings.channels;
    const channels = [
      this.#logChannel(),
      ...webhook ? [webhookChannel(webhook)] : [],
      ...email?.to.map((to) => emailChannel(to, email)) ?? [],
    ];
    this.#channels = new Map(channels.map((channel) => [channel.destination, channel]));
  }

  get destinations(): string[] {
    return [...this.#channels.keys()];
  }

  async send({ jobId, recipient, ...subject }: Subject & { jobId: string; recipient?: string }, call: Call) {
    const destinations = this.#chosen(recipient);
    const scoring = await this.ranking.scoring(jobId);
    const candidateId = await candidateMeant(subject, this.desk);
    const total = (await this.ranking.score([candidateId], scoring)).get(candidateId)?.fit.total;
    if (total === undefined) throw candidateNotFound([candidateId]);

    const { id, created } = await call.write(async (db) => {
      await storedCandidate(db, candidateId);
      const [earlier] = await stored.notificationsWhere(db, { jobId, candidateId });
      const id = earlier?.id ?? await stored.addNotification(db, { jobId, candidateId, total });
      if (!earlier || recipient) await stored.queueDeliveries(db, id, destinations);
      call.concerns({ candidate: candidateId, job: jobId });
      return { id, created: !earlier };
    });
    await this.#deliver({ notificationId: id });
    const [record] = await stored.notificationsWhere(this.desk.database.db, { id });
    if (!record) throw candidateNotFound([candidateId]);
    // The scope to send is not the scope to read.
    return { record: { ...record, name: undefined }, created };
  }

  async list({ limit }: { limit?: number }, call: Call) {
    const size = limit ?? call.page.size;
    const before = call.page.after && Number(call.page.after[0]);
    const rows = await stored.notificationsWhere(this.desk.database.db, { before, limit: size + 1 });
    call.concerns({ candidate: rows.slice(0, size).map(({ candidateId }) => candidateId) });
    return { notifications: Page.of(rows.map((item) => ({ item, cursor: [item.id] })), size) };
  }

  /** Those for whom `send` has something left to do. */
  async awaiting({ id: jobId, advertDigest }: StoredJob): Promise<string[]> {
    const { database: { db }, settings: { notifyThreshold: threshold } } = this.desk;
    const untold = await stored.awaitingNotification(db, { jobId, advertDigest, threshold });
    // A saved result may be that of a resume which a later one has replaced.
    const scores = untold.length > 0 ? await this.ranking.score(untold, await this.ranking.scoring(jobId)) : undefined;
    const stillGood = untold.filter((id) => (scores?.get(id)?.fit.total ?? -1) >= threshold);
    return [...stillGood, ...await stored.awaitingDelivery(db, { jobId, destinations: this.destinations })];
  }

  /** Retries what is due every few seconds, without keeping the process alive. */
  start(): void {
    const sweep = setTimeout(async () => {
      await this.#deliver({ dueBy: after(0) }).catch(() => log("warn", "The outbox could not be read."));
      if (this.#sweep === sweep) this.start();
    }, SWEEP_INTERVAL_MS);
    Deno.unrefTimer(Number(this.#sweep = sweep));
  }

  async stop(): Promise<void> {
    clearTimeout(this.#sweep);
    this.#sweep = undefined;
    await this.#delivering;
  }

  #chosen(recipient?: string): string[] {
    if (recipient === undefined) return this.destinations;
    const name = recipient.trim().toLowerCase();
    const chosen = this.destinations.filter((each) => each === name || (name === "email" && each.includes("@")));
    if (chosen.length > 0) return [...new Set(["log", ...chosen])];
    throw invalid(
      `Only the operator can add a destination, and nothing was sent. Choose from: ${this.destinations.join(", ")}.`,
    );
  }

  #deliver(which: { dueBy?: string; notificationId?: number }): Promise<void> {
    const run = this.#delivering.then(async () => {
      const pending = await stored.pendingDeliveries(this.desk.database.db, {
        ...which,
        destinations: this.destinations,
      });
      // A destination that is down holds up no other, and is tried once in each round.
      await Promise.all([...Map.groupBy(pending, ({ destination }) => destination).values()].map(async (queue) => {
        for (const delivery of queue) if (!await this.#attempt(delivery)) break;
      }));
    });
    this.#delivering = run.catch(() => {});
    return run;
  }

  /** False when the destination did not take it. */
  async #attempt(delivery: stored.DueDelivery): Promise<boolean> {
    const { database } = this.desk;
    const started = Date.now();
    if (started < (this.#restsUntil.get(delivery.destination) ?? 0)) return false;
    const [notification] = await stored.notificationsWhere(database.db, { id: delivery.notificationId });
    if (!notification || !await database.write((db) => stored.claimDelivery(db, delivery, after(CLAIM_MS)))) {
      return true;
    }
    const { id: _id, deliveries: _deliveries, ...notice } = notification;
    const labels = await knownAs(database.db, [{ id: notice.candidateId, name: notice.name }]);
    try {
      await this.#channels.get(delivery.destination)!.deliver({ ...notice, knownAs: labels.get(notice.candidateId) });
    } catch (error) {
      if (!(error instanceof DeliveryError || error instanceof ToolError)) throw error;
      if (Date.now() - started > SLOW_FAILURE_MS) this.#restsUntil.set(delivery.destination, Date.now() + REST_MS);
      const dueAt = after(Math.min(RETRY_MS.first * 2 ** delivery.attempts, RETRY_MS.longest));
      log("warn", "A notification was not delivered, and will be tried again.", {
        notification: notification.id,
        problem: error.message,
      });
      await database.write((db) => stored.postponeDelivery(db, delivery, { dueAt, problem: error.message }));
      return false;
    }
    await database.write((db) => stored.markDelivered(db, delivery));
    return true;
  }

  /** The server's log gets ids only. The name goes to the results folder, where erasure can reach it. */
  #logChannel(): Channel {
    const { database, results } = this.desk;
    return {
      destination: "log",
      async deliver(notice) {
        const { idempotencyKey: key, at, candidateId, jobId } = notice;
        const line = `${at} ${key} ${jobId} ${candidateId} ${headline(notice)}`;
        if (results) {
          await database.write(async (db) => {
            if ((await candidatesById(db, [candidateId])).size > 0) {
              await results.appendOnce("notifications.log", [{ key, line }]);
            }
          });
        }
        log("info", "A candidate matches a job.", { notification: key, candidateId, jobId });
      },
    };
  }
}
