/** What the app does with batches, besides drafting and sending them. */
import { z } from "zod";
import { addresseeOf } from "../../domain/letters/addressee.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { standInsFor } from "../candidates/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { discard, folderOf, tidyDrafts } from "./drafts.ts";
import { checkLetters, dropLapsed, stillTrue } from "./lapses.ts";
import { mailFile } from "./mail-file.ts";
import { changeLetters, type Letter, letters, recipientsOf, storedBatch } from "./messages.ts";
import { markToldBy } from "./outbox.ts";

const MOST_BATCHES = 20;
const UNFINISHED: Letter["status"][] = ["draft", "queued", "sending", "failed", "unknown"];

/** As they are now, though no sweep may have come by since the last change. */
async function upToDate(db: Db, batch: Letter[]): Promise<Letter[]> {
  const checked = await checkLetters(db, batch.filter(({ status }) => ["draft", "queued", "failed"].includes(status)));
  const now = new Map(checked.map(({ letter }) => [letter.id, letter]));
  const doubted = batch.filter(({ status }) => status === "unknown");
  const people = await recipientsOf(db, batch[0]!.job_id, doubted.map((letter) => letter.candidate_id));
  for (const letter of doubted) {
    const { toldAt, stageSince } = people.get(letter.candidate_id) ?? {};
    if (toldAt && stageSince === letter.stage_since) now.set(letter.id, { ...letter, status: "told", problem: null });
  }
  return batch.map((letter) => now.get(letter.id) ?? letter);
}

function described(letter: Letter, knownAs?: string) {
  const { id, batch_id: batchId, job_id: jobId, candidate_id: candidateId, template, subject, body, status, at } =
    letter;
  const [to, name, problem] = [letter.address, letter.name ?? undefined, letter.problem ?? undefined];
  return { id, batchId, jobId, candidateId, name, knownAs, to, template, subject, body, status, problem, at };
}

export const listBatches = defineTool({
  name: "list_batches",
  title: "List batches of letters",
  description: "Gives the batches that are unfinished, and for one job its latest others too, newest first.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  personal: true,
  polled: true,
  input: z.object({ jobId: field.id.optional() }),
  output: z.object({
    sender: shape.maybeText.describe("Absent where no mail server is set."),
    batches: z.array(z.object({
      batchId: shape.text,
      jobId: shape.text,
      jobTitle: shape.text,
      template: shape.text,
      at: shape.text,
      actor: shape.text,
      counts: z.partialRecord(shape.message.shape.status, shape.number),
      letters: z.array(shape.message.extend({ id: shape.number, candidateId: shape.text, ...shape.named })),
    })),
  }),
  async run({ jobId }, { app: { database: { db }, settings } }) {
    const newest = db.selectFrom("messages").innerJoin("jobs", "jobs.id", "job_id").select(["batch_id", "title"])
      .where((eb) => eb.and({ job_id: jobId })).groupBy(["batch_id", "title"])
      .orderBy((eb) => eb.fn.max("messages.id"), "desc");
    const unfinished = await newest.where("messages.status", "in", UNFINISHED)
      .execute();
    const latest = jobId ? await newest.where("messages.status", "!=", "discarded").limit(MOST_BATCHES).execute() : [];
    const batches = [];
    for (const [batchId, jobTitle] of new Map([...latest, ...unfinished].map((row) => [row.batch_id, row.title]))) {
      const stored = await letters(db).where("batch_id", "=", batchId).where("status", "!=", "discarded").execute();
      const batch = stored.length > 0 ? await upToDate(db, stored) : [];
      if (!batch.some(({ status }) => jobId || UNFINISHED.includes(status))) continue;
      const { job_id, template, drafted_at: at, actor } = batch[0]!;
      const byStatus = [...Map.groupBy(batch, ({ status }) => status)];
      const shown = jobId ? batch : [];
      const standIns = await standInsFor(db, shown.map(({ candidate_id: id, name }) => ({ id, name })));
      batches.push({
        batchId,
        jobId: job_id,
        jobTitle,
        template,
        at,
        actor,
        counts: Object.fromEntries(byStatus.map(([status, { length }]) => [status, length])),
        letters: shown.map((letter) => described(letter, standIns.get(letter.candidate_id))),
      });
    }
    return { sender: settings.channels.letters?.from.address, batches };
  },
});

export const downloadDrafts = defineTool({
  name: "download_drafts",
  title: "Download drafts",
  description: "Gives a batch's drafts as one .eml file, or as a ZIP of several.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  personal: true,
  input: z.object({ batchId: field.id }),
  output: z.object({ name: shape.text, base64: shape.text }),
  async run({ batchId }, { app: { database: { db }, settings }, call }) {
    const batch = await storedBatch(db, batchId), files: Record<string, Uint8Array> = {};
    const drafts = stillTrue(await checkLetters(db, batch.filter(({ status }) => status === "draft")));
    if (drafts.length === 0) throw new ToolError("NOTHING_TO_SEND", "This batch has no drafts left.");
    call.concerns({ job: batch[0]!.job_id, candidate: drafts.map((letter) => letter.candidate_id) });
    for (const letter of drafts) {
      const name = [addresseeOf(letter.name ?? "")?.fullName.slice(0, 60), letter.candidate_id].filter(Boolean);
      files[`${name.join(" ")}.eml`] = await mailFile(letter, { from: settings.channels.sender, isDraft: true });
    }
    const [name, bytes] = drafts.length === 1
      ? Object.entries(files)[0]!
      : [`${folderOf(batchId)}.zip`, (await import("fflate/browser")).zipSync(files)];
    return { name, base64: Buffer.from(bytes).toString("base64") };
  },
});

export const settleMessages = defineTool({
  name: "settle_messages",
  title: "Settle letters",
  description: "Records a person's word on a batch's drafts, or on one letter: they were told, or it is not to go. " +
    "A letter whose fate was unknown can be drafted again after that.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  unlisted: true,
  input: z.object({ batchId: field.id, letterId: z.int().optional(), told: z.boolean() }),
  output: z.object({ settled: shape.number }),
  async run({ batchId, letterId, told }, { app, call }) {
    const result = await call.write(async (db) => {
      const chosen = (await storedBatch(db, batchId)).filter(({ id }) => id === (letterId ?? id));
      const of = (...statuses: Letter["status"][]) => chosen.filter(({ status }) => statuses.includes(status));
      // What may have gone is settled one letter at a time.
      const troubled = letterId === undefined ? [] : of("unknown", "failed");
      const settled = [...told ? await dropLapsed(db, of("draft")) : of("draft", "queued", "failed"), ...troubled];
      call.concerns({ job: chosen[0]?.job_id, candidate: settled.map((letter) => letter.candidate_id) });
      if (told) {
        await changeLetters(db, settled, { status: "told", actor: call.caller.id });
        await markToldBy(db, settled);
      } else {
        await changeLetters(db, settled, { status: "cancelled", problem: "A person called it off." });
        await discard(db, of("draft"));
      }
      return { settled: new Set(settled).size };
    });
    await tidyDrafts(app);
    return result;
  },
});
