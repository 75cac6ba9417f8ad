import { join } from "node:path";
import { z } from "zod";
import { addresseeOf, isOneAddress } from "../../domain/letters/addressee.ts";
import {
  filledIn,
  lackingFrom,
  placeholdersIn,
  suitsStage,
  USUAL_STAGE,
  withoutPlaceholders,
} from "../../domain/letters/template.ts";
import { formatPlace } from "../../domain/places/place.ts";
import { searchWords } from "../../domain/search/words.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import { candidatesAt, knownAs, storedCandidates } from "../candidates/mod.ts";
import { stagesMeant, storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { inBatches } from "../shared/batches.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { takeNumbers } from "../shared/ids.ts";
import { currentRules } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { discard, folderOf, tidyDrafts } from "./drafts.ts";
import { isWrittenTo, type Letter, letters, type Recipient, recipientsOf } from "./messages.ts";
import { storedTemplate, type Template, templateName } from "./templates.ts";

const MOST_IN_A_BATCH = 1000;
const REASONS = ["no_application", "wrong_stage", "already_written", "no_address", "no_name", "no_interview"] as const;

const request = z.object({
  jobId: field.id,
  template: templateName.describe("rejection, invitation, acknowledgement, or a saved one."),
  candidateIds: z.array(field.id).min(1).max(MOST_IN_A_BATCH).optional(),
  stage: field.stage.optional().describe("Those there who are not yet told."),
});

const letter = z.object({ candidateId: shape.text, to: shape.text, subject: shape.text, body: shape.text });
const skipped = z.array(z.object({ candidateId: shape.text, name: shape.maybeText, reason: z.enum(REASONS) }));

const valuesFor = ({ name, interview }: Recipient) => ({ ...addresseeOf(name ?? ""), ...interview });
const isAboutInterview = (placeholder: string) => placeholder.startsWith("interview");

function reasonToSkip(recipient: Recipient | undefined, template: Template): typeof REASONS[number] | undefined {
  if (!recipient) return "no_application";
  if (!suitsStage(template.name, recipient.stage)) return "wrong_stage";
  if (isWrittenTo(recipient)) return "already_written";
  if (!isOneAddress(recipient.address ?? "")) return "no_address";
  const lacking = lackingFrom(valuesFor(recipient), template);
  if (lacking.includes("firstName") || lacking.includes("fullName")) return "no_name";
  return lacking.some(isAboutInterview) ? "no_interview" : undefined;
}

/** The letters that a request comes to, and the people who can get none. */
async function compose(db: Db, { jobId, template: name, candidateIds, stage }: z.output<typeof request>) {
  const [job, template] = [await storedJob(db, jobId), await storedTemplate(db, name)];
  const about = {
    jobTitle: job.advert.title,
    location: job.advert.place && formatPlace(job.advert.place),
    manager: job.manager,
  };
  const lacking = lackingFrom(about, template).find((placeholder) => placeholder in about);
  if (lacking) {
    throw invalid(`The template has {{${lacking}}}, and this job has none. Add it to the job. Nothing was drafted.`);
  }
  const namesInterview = [...placeholdersIn(template)].some(isAboutInterview);
  const at = stage ?? USUAL_STAGE.get(name);
  if (candidateIds ? stage : !at) throw invalid("Give either candidateIds or stage. Nothing was drafted.");
  const ids = candidateIds
    ? (await storedCandidates(db, candidateIds)).map(({ id }) => id)
    : await candidatesAt(db, jobId, stagesMeant(job, [at!]));
  const recipients = await recipientsOf(db, jobId, ids);
  const isDue = (one?: Recipient) => one?.toldAt === null || (namesInterview && one?.hasNewInterview);
  const people = ids.filter((id) => candidateIds || isDue(recipients.get(id)))
    .map((id) => ({
      id,
      name: recipients.get(id)?.name ?? undefined,
      reason: reasonToSkip(recipients.get(id), template),
    }));

  const { left = [], due = [] } = Object.groupBy(people, ({ reason }) => reason ? "left" : "due");
  const labels = await knownAs(db, left);
  return {
    template,
    remaining: due.length > MOST_IN_A_BATCH ? due.length - MOST_IN_A_BATCH : undefined,
    skipped: left.map(({ id, reason }) => ({ candidateId: id, name: labels.get(id), reason: reason! })),
    composed: due.slice(0, MOST_IN_A_BATCH).map(({ id }) => {
      const recipient = recipients.get(id)!, { name, address, stage, stageSince } = recipient;
      return {
        job_id: jobId,
        candidate_id: id,
        stage,
        stage_since: stageSince,
        interview: namesInterview ? JSON.stringify(recipient.interview) : null,
        name,
        address: address!,
        ...filledIn(template, { ...about, ...valuesFor(recipient) }),
      };
    }),
  };
}

type Composed = Awaited<ReturnType<typeof compose>>["composed"][number];

const shown = ({ candidate_id: candidateId, address: to, subject, body }: Composed) => (
  { candidateId, to, subject, body }
);

/** Without the job's title and the skills that it names, or a search for "ICU" would find all who were turned down. */
function wordsOf(template: Template, taxonomy: Taxonomy): string {
  const text = withoutPlaceholders(template), skills = taxonomy.mentions(text, { all: true });
  const rest = skills.reduce((text, { start, end }) => text.slice(0, start).padEnd(end) + text.slice(end), text);
  return ` ${searchWords(rest).join(" ")} `;
}

/** The waiting batch that holds just these letters, as after a call that was repeated. */
function sameBatch(waiting: readonly Letter[], composed: readonly Composed[]): string | undefined {
  const fields = Object.keys(composed[0]!) as (keyof Composed)[];
  const isSame = (batch: Letter[]) =>
    batch.length === composed.length && batch.every((each, i) => fields.every((at) => each[at] === composed[i]![at]));
  return [...Map.groupBy(waiting, (each) => each.batch_id)].find(([, batch]) => isSame(batch))?.[0];
}

export const draftMessages = defineTool({
  name: "draft_messages",
  title: "Draft letters",
  description: "Drafts a letter to each person, one for each decision, and sends nothing. Show the user the preview " +
    "and who is skipped.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: request,
  output: z.object({
    batchId: shape.maybeText,
    count: shape.number,
    preview: letter.optional().describe("The first letter."),
    skipped,
    remaining: shape.maybeNumber.describe("People beyond the size of a batch. Draft again once it is sent."),
    path: shape.maybeText.describe("The folder of .eml drafts."),
    next: shape.maybeText,
  }),
  untrusted: ["preview", "skipped[].name"],
  overflows: ["skipped"],
  async run(request, { app, call }) {
    const { taxonomy } = await currentRules(app), { results, settings: { channels } } = app;
    const { batchId, composed, skipped, remaining } = await call.write(async (db) => {
      const { template, ...batch } = await compose(db, request), { composed } = batch;
      if (composed.length === 0) return { ...batch, batchId: undefined };
      const waiting = await letters(db).where("job_id", "=", request.jobId).where("status", "=", "draft").execute();
      const same = sameBatch(waiting.filter(({ folder }) => !results || folder === results.mark), composed);
      if (same) return { ...batch, batchId: same };

      const ids = new Set(composed.map((each) => each.candidate_id));
      await discard(db, waiting.filter((each) => ids.has(each.candidate_id)));
      const [batchId, at] = [`batch_${crypto.randomUUID().slice(0, 8)}`, new Date().toISOString()];
      const common = { batch_id: batchId, template: template.name, words: wordsOf(template, taxonomy), attempts: 0 };
      let id = await takeNumbers(db, "entry", composed.length);
      await inBatches(composed, (rows) =>
        db.insertInto("messages").values(rows.map((row) => ({
          ...row,
          ...common,
          id: id++,
          drafted_at: at,
          at,
          actor: call.caller.id,
          status: "draft",
          folder: results?.mark ?? null,
          file: results ? `${folderOf(batchId)}/${row.candidate_id}.eml` : null,
        }))));
      return { ...batch, batchId };
    });
    await tidyDrafts(app);

    const mayRead = mayReadCandidates(call.caller), folder = batchId && results && folderOf(batchId);
    const byHand =
      `No mail server is set. The user sends the drafts from ${folder ? "path" : "the app's Letters tab"} ` +
      "in their own mail program. Only after that, update_candidate with batchId and told marks them all.";
    return {
      batchId,
      count: composed.length,
      preview: mayRead && composed[0] ? shown(composed[0]) : undefined,
      skipped: skipped.map((each) => ({ ...each, name: mayRead ? each.name : undefined })),
      remaining,
      path: folder && (call.caller.remote ? folder : join(results!.directory, folder)),
      next: batchId && (channels.letters ? "send_messages asks the user, and sends them." : byHand),
    };
  },
});

export const previewMessages = defineTool({
  name: "preview_messages",
  title: "Preview letters",
  description: "Gives every letter that draft_messages would make, and stores nothing.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  personal: true,
  polled: true,
  input: request,
  output: z.object({ letters: z.array(letter.extend({ name: shape.maybeText })), skipped }),
  async run(request, { app }) {
    const { composed, skipped } = await compose(app.database.db, request);
    return { letters: composed.map((each) => ({ ...shown(each), name: each.name ?? undefined })), skipped };
  },
});
