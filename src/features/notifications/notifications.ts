import { ENDED_STAGES } from "../../domain/pipeline/stages.ts";
import { takeNumbers } from "../shared/ids.ts";
import type { Db } from "../shared/tables.ts";

export interface Delivery {
  destination: string;
  status: "delivered" | "pending";
  attempts: number;
  problem?: string;
}

export interface Notification {
  id: number;
  idempotencyKey: string;
  jobId: string;
  jobTitle: string;
  candidateId: string;
  name?: string;
  total: number;
  at: string;
  deliveries: Delivery[];
}

/** Newest first. */
export async function notificationsWhere(
  db: Db,
  { id, jobId, candidateId, before, limit }: {
    id?: number;
    jobId?: string;
    candidateId?: string;
    before?: number;
    limit?: number;
  },
): Promise<Notification[]> {
  const rows = await db.selectFrom("notifications as n")
    .innerJoin("jobs", "jobs.id", "job_id").innerJoin("candidates", "candidates.id", "candidate_id")
    .select(["n.id", "idempotency_key as idempotencyKey", "job_id as jobId", "title as jobTitle"])
    .select(["candidate_id as candidateId", "name", "total", "at"])
    .where((eb) => eb.and({ "n.id": id, job_id: jobId, candidate_id: candidateId }))
    .$if(before !== undefined, (query) => query.where("n.id", "<", before!))
    .$if(limit !== undefined, (query) => query.limit(limit!)).orderBy("n.id", "desc").execute();
  if (rows.length === 0) return [];
  const deliveries = await db.selectFrom("deliveries").selectAll()
    .where("notification_id", "in", rows.map((row) => row.id)).orderBy("destination").execute();
  return rows.map((row) => ({
    ...row,
    name: row.name ?? undefined,
    deliveries: deliveries.filter((delivery) => delivery.notification_id === row.id).map((delivery) => ({
      destination: delivery.destination,
      status: delivery.delivered_at === null ? "pending" : "delivered",
      attempts: delivery.attempts,
      problem: delivery.problem ?? undefined,
    })),
  }));
}

export async function addNotification(
  db: Db,
  { jobId, candidateId, total }: Pick<Notification, "jobId" | "candidateId" | "total">,
) {
  const id = await takeNumbers(db, "entry");
  await db.insertInto("notifications").values({
    id,
    idempotency_key: crypto.randomUUID(),
    job_id: jobId,
    candidate_id: candidateId,
    total,
    at: new Date().toISOString(),
  }).execute();
  return id;
}

export async function queueDeliveries(db: Db, notificationId: number, destinations: readonly string[]): Promise<void> {
  const due_at = new Date().toISOString();
  await db.insertInto("deliveries")
    .values(destinations.map((destination) => ({ notification_id: notificationId, destination, attempts: 0, due_at })))
    .onConflict((conflict) => conflict.doNothing()).execute();
}

export interface DueDelivery {
  notificationId: number;
  destination: string;
  attempts: number;
}

/** Deliveries not yet made, the longest due first. */
export function pendingDeliveries(
  db: Db,
  { destinations, dueBy, notificationId }: { destinations: readonly string[]; dueBy?: string; notificationId?: number },
): Promise<DueDelivery[]> {
  return db.selectFrom("deliveries").select(["notification_id as notificationId", "destination", "attempts"])
    .where("destination", "in", destinations).where("due_at", "is not", null)
    .$if(dueBy !== undefined, (query) => query.where("due_at", "<=", dueBy!))
    .$if(notificationId !== undefined, (query) => query.where("notification_id", "=", notificationId!))
    .orderBy("due_at").limit(100).execute();
}

const theDelivery = (db: Db, { notificationId, destination }: DueDelivery) =>
  db.updateTable("deliveries").where("notification_id", "=", notificationId).where("destination", "=", destination);

/** Counts an attempt and holds the delivery until `until`. False when another process has it, or has tried meanwhile. */
export async function claimDelivery(db: Db, delivery: DueDelivery, until: string): Promise<boolean> {
  if (await isHeld(db, delivery)) return false;
  const { numUpdatedRows } = await theDelivery(db, delivery).where("attempts", "=", delivery.attempts)
    .where("due_at", "is not", null).set({ attempts: delivery.attempts + 1, due_at: until, held_until: until })
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function renewClaim(db: Db, delivery: DueDelivery, until: string): Promise<void> {
  await theDelivery(db, delivery).where("held_until", "is not", null).set({ due_at: until, held_until: until })
    .execute();
}

export async function isHeld(db: Db, { notificationId, destination }: Omit<DueDelivery, "attempts">): Promise<boolean> {
  const held = db.selectFrom("deliveries").select("attempts").where("notification_id", "=", notificationId)
    .where("destination", "=", destination).where("held_until", ">", new Date().toISOString());
  return await held.executeTakeFirst() !== undefined;
}

export async function markDelivered(db: Db, delivery: DueDelivery): Promise<void> {
  await theDelivery(db, delivery)
    .set({ due_at: null, held_until: null, delivered_at: new Date().toISOString(), problem: null }).execute();
}

export async function postponeDelivery(
  db: Db,
  delivery: DueDelivery,
  { dueAt, problem }: { dueAt: string; problem: string },
) {
  await theDelivery(db, delivery).where("due_at", "is not", null).set({ due_at: dueAt, held_until: null, problem })
    .execute();
}

/** Those whose saved result reaches the threshold, and of whom nobody has been told yet. */
export async function awaitingNotification(
  db: Db,
  { jobId, advertDigest, threshold }: { jobId: string; advertDigest: string; threshold: number },
): Promise<string[]> {
  const ended = db.selectFrom("applications").select("candidate_id").where("job_id", "=", jobId).where(
    "stage",
    "in",
    ENDED_STAGES,
  );
  const told = db.selectFrom("notifications").select("candidate_id").where("job_id", "=", jobId);
  const rows = await db.selectFrom("match_results").innerJoin("candidates", "candidates.id", "candidate_id")
    .select("candidates.id").where("job_id", "=", jobId).where("advert_digest", "=", advertDigest)
    .where("total", ">=", threshold).where("candidates.id", "not in", told).where("candidates.id", "not in", ended)
    .groupBy("candidates.id").orderBy((eb) => eb.fn.max("total"), "desc").orderBy("candidates.id").execute();
  return rows.map((row) => row.id);
}

/** Those about whom a notification is queued and not yet delivered to each of these destinations. */
export async function awaitingDelivery(
  db: Db,
  { jobId, destinations }: { jobId: string; destinations: readonly string[] },
) {
  const rows = await db.selectFrom("deliveries").innerJoin("notifications", "notifications.id", "notification_id")
    .select("candidate_id").distinct().where("job_id", "=", jobId).where("destination", "in", destinations)
    .where("due_at", "is not", null).orderBy("candidate_id").execute();
  return rows.map((row) => row.candidate_id);
}
