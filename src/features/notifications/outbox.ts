import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { log } from "../../toolkit/log.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { candidatesById, knownAs } from "../candidates/mod.ts";
import type { StoredJob } from "../jobs/mod.ts";
import { rankingOf } from "../ranking/mod.ts";
import { type App, perApp } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import { type Channel, DELIVERY_TIMEOUT_MS, DeliveryError, headline, type Notice } from "./channel.ts";
import { emailChannel } from "./email.ts";
import * as stored from "./notifications.ts";
import { webhookChannel } from "./webhook.ts";

const RETRY_MS = { first: 2000, longest: 15 * 60_000, longestAsked: 24 * 3_600_000 };
const SWEEP_INTERVAL_MS = 5000;
/** How long other processes leave a delivery alone that one is making. It is renewed while that lasts. */
const CLAIM_MS = 3 * DELIVERY_TIMEOUT_MS;
/** A destination that took longer than this to fail is left alone for a while, or each person would wait for it in turn. */
const SLOW_FAILURE_MS = 2000;
const REST_MS = 30_000;
/** A `Retry-After` up to this long in all is waited for, since `match` may end before the next sweep. */
const SHORT_WAIT_MS = 10_000;
/** A caller waits no longer for a delivery, which then goes on without it. Clients give up on a call after a minute. */
const CALLER_WAITS_MS = 30_000;

const after = (ms: number): string => new Date(Date.now() + ms).toISOString();

/** Notifications are stored first and delivered afterwards, again and again until each destination has taken them. */
class Outbox {
  readonly #channels: Map<string, Channel>;
  readonly #restsUntil = new Map<string, number>();
  /** One for each destination, so that one that is slow or down holds up no other. */
  readonly #queues: Map<string, LimitFunction>;
  #sweep?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: App) {
    app.onClose(() => this.stop());
    const { webhook, email } = app.settings.channels;
    const channels = [
      this.#logChannel(),
      ...webhook ? [webhookChannel(webhook)] : [],
      ...email?.to.map((to) => emailChannel(to, email)) ?? [],
    ];
    this.#channels = new Map(channels.map((channel) => [channel.destination, channel]));
    this.#queues = new Map(channels.map(({ destination }) => [destination, pLimit(1)]));
  }

  get destinations(): string[] {
    return [...this.#channels.keys()];
  }

  /** Those for whom send_match_notification has something left to do. */
  async awaiting({ id: jobId, advertDigest }: StoredJob): Promise<string[]> {
    const { database: { db }, settings: { notifyThreshold: threshold } } = this.app;
    const untold = await stored.awaitingNotification(db, { jobId, advertDigest, threshold });
    // A saved result may be that of a resume which a later one has replaced.
    const scores = untold.length > 0
      ? await rankingOf(this.app).score(untold, await rankingOf(this.app).scoring(jobId))
      : undefined;
    const stillGood = untold.filter((id) => (scores?.get(id)?.fit.total ?? -1) >= threshold);
    return [...stillGood, ...await stored.awaitingDelivery(db, { jobId, destinations: this.destinations })];
  }

  /** Retries what is due every few seconds, without keeping the process alive. */
  start(): void {
    const sweep = setTimeout(async () => {
      await this.deliver({ dueBy: after(0) }).catch(() => log("warn", "The outbox could not be read."));
      if (this.#sweep === sweep) this.start();
    }, SWEEP_INTERVAL_MS);
    Deno.unrefTimer(Number(this.#sweep = sweep));
  }

  async stop(): Promise<void> {
    clearTimeout(this.#sweep);
    this.#sweep = undefined;
    await Promise.all([...this.#queues.values()].map((queue) => queue(() => {})));
  }

  chosen(recipient?: string): string[] {
    if (recipient === undefined) return this.destinations;
    const name = recipient.trim().toLowerCase();
    const chosen = this.destinations.filter((each) => each === name || (name === "email" && each.includes("@")));
    if (chosen.length > 0) return [...new Set(["log", ...chosen])];
    throw invalid(
      `Only the operator can add a destination, and nothing was sent. Choose from: ${this.destinations.join(", ")}.`,
    );
  }

  async deliver(which: { dueBy?: string; notificationId?: number }): Promise<void> {
    const rounds = [...this.#queues].map(([destination, queue]) =>
      queue(async () => {
        const pending = await stored.pendingDeliveries(this.app.database.db, { ...which, destinations: [destination] });
        for (const delivery of pending) if (!await this.#attempt(delivery)) break;
      })
    );
    await Promise.race([Promise.all(rounds), sleep(CALLER_WAITS_MS, undefined, { ref: false })]);
  }

  async #send(delivery: stored.DueDelivery, notice: Notice): Promise<void> {
    const renew = () =>
      this.app.database.write((db) => stored.postponeDelivery(db, delivery, { dueAt: after(CLAIM_MS) }));
    const renewal = setInterval(() => renew().catch(() => {}), CLAIM_MS / 3);
    try {
      for (let waited = 0;;) {
        try {
          return await this.#channels.get(delivery.destination)!.deliver(notice);
        } catch (error) {
          const wait = Math.max((error as DeliveryError).retryAfterMs ?? Infinity, 1000);
          if ((waited += wait) > SHORT_WAIT_MS) throw error;
          await sleep(wait);
        }
      }
    } finally {
      clearInterval(renewal);
    }
  }

  /** False when the destination did not take it. */
  async #attempt(delivery: stored.DueDelivery): Promise<boolean> {
    const { database } = this.app;
    const started = Date.now();
    if (started < (this.#restsUntil.get(delivery.destination) ?? 0)) return false;
    const [notification] = await stored.notificationsWhere(database.db, { id: delivery.notificationId });
    if (!notification || !await database.write((db) => stored.claimDelivery(db, delivery, after(CLAIM_MS)))) {
      return true;
    }
    const { id: _id, deliveries: _deliveries, ...notice } = notification;
    const labels = await knownAs(database.db, [{ id: notice.candidateId, name: notice.name }]);
    try {
      await this.#send(delivery, { ...notice, knownAs: labels.get(notice.candidateId) });
    } catch (error) {
      if (!(error instanceof DeliveryError || error instanceof ToolError)) throw error;
      const asked = Math.min((error as DeliveryError).retryAfterMs ?? 0, RETRY_MS.longestAsked);
      const rest = Math.max(asked, Date.now() - started > SLOW_FAILURE_MS ? REST_MS : 0);
      this.#restsUntil.set(delivery.destination, Date.now() + rest);
      const dueAt = after(Math.max(asked, Math.min(RETRY_MS.first * 2 ** delivery.attempts, RETRY_MS.longest)));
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
    const { database, results } = this.app;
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

export const outboxOf = perApp((app) => new Outbox(app));
