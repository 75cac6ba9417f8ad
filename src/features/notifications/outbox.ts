import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../../toolkit/log.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { candidatesById, knownAs } from "../candidates/mod.ts";
import type { StoredJob } from "../jobs/mod.ts";
import { rankingOf } from "../ranking/mod.ts";
import { type App, perApp } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import { type Channel, DeliveryError, headline, type Notice } from "./channel.ts";
import { after, DeliveryRounds, HOLD_MS, retryDelayMs, waitWhile, whileHeld } from "./delivery-rounds.ts";
import { emailChannel } from "./email.ts";
import * as stored from "./notifications.ts";
import { webhookChannel } from "./webhook.ts";

const LONGEST_ASKED_MS = 24 * 3_600_000;
/** A destination that took longer than this to fail is left alone for a while, or each person would wait for it in turn. */
const SLOW_FAILURE_MS = 2000;
const REST_MS = 30_000;
/** A `Retry-After` up to this long in all is waited for, since `match` may end before the next sweep. */
const SHORT_WAIT_MS = 10_000;

/** Notifications are stored first and delivered afterwards, again and again until each destination has taken them. */
class Outbox {
  readonly #channels: Map<string, Channel>;
  readonly #restsUntil = new Map<string, number>();
  readonly #rounds: DeliveryRounds;

  constructor(private readonly app: App) {
    this.#rounds = new DeliveryRounds(app);
    const { webhook, email } = app.settings.channels;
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

  start(): void {
    this.#rounds.repeat(() => this.deliver({ dueBy: after(0) }));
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

  deliver(which: { dueBy?: string; notificationId?: number }): Promise<void> {
    const { db } = this.app.database, { notificationId } = which;
    return this.#rounds.run(this.destinations, async (destination) => {
      if (notificationId !== undefined) await waitWhile(() => stored.isHeld(db, { notificationId, destination }));
      const pending = await stored.pendingDeliveries(db, { ...which, destinations: [destination] });
      for (const delivery of pending) if (!await this.#attempt(delivery)) break;
    });
  }

  #send(delivery: stored.DueDelivery, notice: Notice): Promise<void> {
    const renew = (until: string) => this.app.database.write((db) => stored.renewClaim(db, delivery, until));
    return whileHeld(renew, async () => {
      for (let waited = 0;;) {
        try {
          return await this.#channels.get(delivery.destination)!.deliver(notice);
        } catch (error) {
          const wait = Math.max((error as DeliveryError).retryAfterMs ?? Infinity, 1000);
          if ((waited += wait) > SHORT_WAIT_MS) throw error;
          await sleep(wait);
        }
      }
    });
  }

  /** False when the destination did not take it. */
  async #attempt(delivery: stored.DueDelivery): Promise<boolean> {
    const { database } = this.app;
    const started = Date.now();
    if (started < (this.#restsUntil.get(delivery.destination) ?? 0)) return false;
    const [notification] = await stored.notificationsWhere(database.db, { id: delivery.notificationId });
    if (!notification || !await database.write((db) => stored.claimDelivery(db, delivery, after(HOLD_MS)))) {
      return true;
    }
    const { id: _id, deliveries: _deliveries, ...notice } = notification;
    const labels = await knownAs(database.db, [{ id: notice.candidateId, name: notice.name }]);
    try {
      await this.#send(delivery, { ...notice, knownAs: labels.get(notice.candidateId) });
    } catch (error) {
      if (!(error instanceof DeliveryError || error instanceof ToolError)) throw error;
      const asked = Math.min((error as DeliveryError).retryAfterMs ?? 0, LONGEST_ASKED_MS);
      const rest = Math.max(asked, Date.now() - started > SLOW_FAILURE_MS ? REST_MS : 0);
      this.#restsUntil.set(delivery.destination, Date.now() + rest);
      const dueAt = after(Math.max(asked, retryDelayMs(delivery.attempts)));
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
