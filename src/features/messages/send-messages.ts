import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { Question } from "../../toolkit/tool.ts";
import { type Asking, inQuestion } from "../candidates/mod.ts";
import { storedJob } from "../jobs/mod.ts";
import { type App, defineTool } from "../shared/app.ts";
import { some } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { tidyDrafts } from "./drafts.ts";
import { checkLetters, dropLapsed, stillTrue } from "./lapses.ts";
import { changeLetters, type Letter, letters, type Status, storedBatch } from "./messages.ts";
import { letterOutboxOf } from "./outbox.ts";

const among = (batch: readonly Letter[], ...statuses: Status[]) =>
  batch.filter(({ status }) => statuses.includes(status));

async function question(batchId: string, { app, db, caller }: Asking & { app: App }): Promise<Question> {
  const batch = await storedBatch(db, batchId), mail = app.settings.channels.letters;
  if (!mail) {
    throw new ToolError(
      "MAIL_NOT_CONFIGURED",
      "Nothing was sent: that takes NOTIFY_SMTP_URL and TALENT_MAIL_FROM. The user can send the .eml drafts in their " +
        "own mail program. After that, update_candidate with batchId and told marks them all.",
    );
  }
  const going = stillTrue(await checkLetters(db, among(batch, "draft", "failed", "queued"))), [first] = going;
  if (!first) {
    const tally = [...Map.groupBy(batch, ({ status }) => status)].map(([status, { length }]) => `${length} ${status}`);
    throw new ToolError(
      "NOTHING_TO_SEND",
      `No letter of this batch is left to send (${
        tally.join(", ")
      }). One lapses when the person's stage, name or interview ` +
        "changes. get_candidate says what became of each.",
    );
  }
  const job = await storedJob(db, first.job_id), count = going.length;
  const recipients = going.map(({ name, address }) => `${name ? `${inQuestion(name)} ` : ""}<${address}>`);
  const letter = [
    `To${count === 1 ? "" : ", each on their own"}: ${some(recipients, 8)}`,
    `Subject: ${first.subject}`,
    "",
    first.body.replace(/^/gm, "> "),
  ];
  return {
    message: [
      `Send ${count === 1 ? "this letter" : `${count} letters like this one`} about ${
        inQuestion(job.advert.title, 120)
      }? ` +
      "A letter cannot be recalled.",
      `From: ${mail.from.address}`,
      ...mayReadCandidates(caller)
        ? letter
        : [`The letters and their recipients are shown only with ${SCOPES.readCandidates}.`],
    ].join("\n"),
    preview: { batchId, jobId: job.id, count, letterIds: going.map(({ id }) => id) },
    records: { candidate: going.map((letter) => letter.candidate_id) },
    // Those in the queue were confirmed before, and may go while the question is open.
    binding: among(going, "draft", "failed").map(({ id, candidate_id, address }) => [id, candidate_id, address]),
    whenUnasked: "The batch waits in the app (talent-mcp open), where the user can read and send it.",
  };
}

export const sendMessages = defineTool({
  name: "send_messages",
  title: "Send letters",
  description: "Sends a batch of drafts once the user has confirmed, and marks those people as told.",
  toolset: "talent",
  scope: SCOPES.sendMessages,
  effect: "destructive",
  openWorld: true,
  input: z.object({ batchId: field.id }),
  output: z.object({
    outcome: z.enum(["sent", "queued", "incomplete"]),
    sent: shape.number,
    failed: shape.number,
    queued: shape.maybeNumber.describe("They go out while the server runs."),
    unknown: shape.maybeNumber.describe("They may have gone, and are never sent again unless a person says so."),
    cancelled: shape.maybeNumber,
    problems: z.array(z.object({ candidateId: shape.text, status: shape.text, problem: shape.text })).optional(),
  }),
  untrusted: ["message"],
  overflows: ["problems"],
  confirm: { ask: ({ batchId }, context) => question(batchId, context), twoStep: false },
  async run({ batchId }, { app, call }) {
    await call.write(async (db) => {
      const going = await dropLapsed(db, among(await storedBatch(db, batchId), "draft", "failed"));
      await changeLetters(db, going, { status: "queued", actor: call.caller.id, due_at: new Date().toISOString() });
      return { outcome: "queued" };
    });
    // A file that cannot be removed now is no reason to hold letters back, and the next sweep tries again.
    await tidyDrafts(app).catch(() => {});
    await letterOutboxOf(app).deliver(batchId);

    const batch = await letters(app.database.db).where("batch_id", "=", batchId).execute();
    const count = (...statuses: Status[]) => among(batch, ...statuses).length;
    const [failed, queued, unknown] = [count("failed"), count("queued", "sending"), count("unknown")];
    const problems = batch.flatMap(({ candidate_id: candidateId, status, problem }) =>
      problem ? { candidateId, status, problem } : []
    );
    return {
      outcome: failed + unknown > 0 ? "incomplete" as const : queued > 0 ? "queued" as const : "sent" as const,
      sent: count("sent"),
      failed,
      queued: queued || undefined,
      unknown: unknown || undefined,
      cancelled: count("cancelled") || undefined,
      problems: problems.length > 0 ? problems : undefined,
    };
  },
});
