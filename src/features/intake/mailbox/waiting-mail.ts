/** The messages that wait for a recruiter: to be placed in a job, or because no resume could be read from them. */
import { z } from "zod";
import { ENDED_STAGES } from "../../../domain/pipeline/stages.ts";
import { changeStages, markReapplied, profilesOf, stagesIn, standInsFor, submit } from "../../candidates/mod.ts";
import { openJob } from "../../jobs/mod.ts";
import { defineTool } from "../../shared/app.ts";
import { clipped } from "../../shared/failures.ts";
import * as field from "../../shared/fields.ts";
import { currentRules } from "../../shared/rules.ts";
import { SCOPES } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import type { Db } from "../../shared/tables.ts";
import type { Placement } from "../placement.ts";
import { nameOfMailbox } from "./imap.ts";

const MOST_LISTED = 200;

/**
 * Inside the write that stores a message. Gives the number of people who wait. Of a message that made no candidate,
 * only the time and the cause are kept, since no erasure could find more.
 */
export async function noteWaiting(
  db: Db,
  { placements, digest, receivedAt, hasJob }: {
    placements: readonly Placement[];
    digest: string;
    receivedAt: string;
    hasJob: boolean;
  },
): Promise<number> {
  let people = 0;
  for (const [i, { arrival }] of placements.entries()) {
    const row = { id: `${digest.slice(0, 24)}-${i}`, document_id: null, subject: null, problem: null };
    if (arrival.cameWith) continue;
    if ("fault" in arrival) {
      if (arrival.fault.label === "PREVIOUSLY_ERASED" || arrival.fault.label === "OWN_EXPORT") continue;
      await db.insertInto("waiting_mail").values({ ...row, problem: arrival.fault.message, sent_at: receivedAt })
        .execute();
    } else if (!hasJob && !arrival.followUp) {
      const { id } = await db.selectFrom("documents").select("id").where("digest", "=", arrival.digest)
        .executeTakeFirstOrThrow();
      const [subject, sent_at] = [clipped(arrival.subject ?? "", 300), arrival.sentAt ?? receivedAt];
      await db.insertInto("waiting_mail").values({ ...row, document_id: id, subject, sent_at }).execute();
      people++;
    }
  }
  return people;
}

const waitingPeople = (db: Db) =>
  db.selectFrom("waiting_mail").innerJoin("documents", "documents.id", "waiting_mail.document_id");

const FOR_THE_APP = { toolset: "talent", unlisted: true } as const;

export const getMailbox = defineTool({
  name: "get_mailbox",
  title: "Get the mailbox",
  description: "Says which mailbox is set, if one is.",
  ...FOR_THE_APP,
  scope: SCOPES.writeCandidates,
  effect: "read",
  input: z.object({}),
  output: z.object({ name: shape.maybeText }),
  run: (_, { app: { settings: { mailbox } } }) => ({ name: mailbox && nameOfMailbox(mailbox) }),
});

export const listWaitingMail = defineTool({
  name: "list_waiting_mail",
  title: "List the waiting messages",
  description: "Gives the oldest applications that have no job yet, and the messages that could not be read.",
  ...FOR_THE_APP,
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({}),
  output: z.object({
    count: shape.number,
    applications: z.array(z.object({
      id: shape.text,
      candidateId: shape.text,
      ...shape.named,
      subject: shape.text,
      sentAt: shape.text,
    })),
    unread: z.array(z.object({ id: shape.text, problem: shape.text, receivedAt: shape.text })),
  }),
  personal: true,
  polled: true,
  untrusted: ["applications[].name", "applications[].knownAs", "applications[].subject"],
  async run(_, { app: { database: { db } } }) {
    const people = await waitingPeople(db).innerJoin("candidates", "candidates.id", "documents.candidate_id")
      .select(["waiting_mail.id", "candidates.id as candidateId", "name", "subject", "sent_at as sentAt"])
      .orderBy("sent_at").orderBy("waiting_mail.id").execute();
    const unread = await db.selectFrom("waiting_mail").where("document_id", "is", null)
      .select(["id", "problem", "sent_at as receivedAt"]).orderBy("sent_at").orderBy("id").execute();
    const listed = people.slice(0, MOST_LISTED);
    const standIns = await standInsFor(db, listed.map(({ candidateId: id, name }) => ({ id, name })));
    return {
      count: people.length + unread.length,
      applications: listed.map((row) => ({
        ...row,
        name: row.name ?? undefined,
        knownAs: standIns.get(row.candidateId),
        subject: row.subject!,
      })),
      unread: unread.slice(0, MOST_LISTED).map((row) => ({ ...row, problem: row.problem! })),
    };
  },
});

export const placeMail = defineTool({
  name: "place_mail",
  title: "Place waiting messages",
  description:
    "Takes messages off the waiting list. With jobId, their people apply to that job as of the day they wrote.",
  ...FOR_THE_APP,
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ ids: z.array(field.id).min(1).max(MOST_LISTED), jobId: field.id.optional() }),
  output: z.object({ candidateIds: shape.texts }),
  async run({ ids, jobId }, { app, call }) {
    const rules = await currentRules(app), actor = call.caller.id;
    return await call.write(async (db) => {
      const rows = await waitingPeople(db).where("waiting_mail.id", "in", ids).orderBy("sent_at", "desc")
        .select(["waiting_mail.id", "candidate_id", "digest", "source", "sent_at"]).execute();
      // Another team's message is not among the rows, and stays.
      await db.deleteFrom("waiting_mail").where("id", "in", ids).where("document_id", "is", null).execute();
      if (rows.length > 0) await db.deleteFrom("waiting_mail").where("id", "in", rows.map(({ id }) => id)).execute();
      // Of one person's several messages, the first dates the application.
      const first = new Map(rows.map((row) => [row.candidate_id, row])), candidateIds = [...first.keys()];
      if (jobId === undefined || rows.length === 0) return { candidateIds };

      await openJob(db, jobId);
      const stages = await stagesIn(db, jobId, candidateIds);
      await changeStages(
        db,
        [...first].filter(([id]) => !stages.has(id)).map(([candidateId, { sent_at: at, source }]) => (
          { jobId, candidateId, stage: "new", at, actor, source: source ?? undefined }
        )),
      );
      await markReapplied(db, jobId, candidateIds.filter((id) => ENDED_STAGES.includes(stages.get(id)!)));
      const added = new Set(await submit(db, jobId, rows.map(({ digest }) => digest)));
      await profilesOf(app).rebuild(db, { ids: candidateIds, rules, added });
      return { candidateIds };
    });
  },
});
