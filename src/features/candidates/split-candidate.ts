import { z } from "zod";
import { visible } from "../../toolkit/visible.ts";
import { defineTool } from "../shared/app.ts";
import { invalid, quoted, some } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import { currentRules } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { requireWholeView } from "../shared/teams.ts";
import { applicationTo } from "./allot.ts";
import { applicationsOf, changeStages } from "./applications.ts";
import { type Candidate, changeCandidate, resumesOf, storedCandidate, storedCandidates } from "./candidates.ts";
import { addCandidates, removeOtherReadings } from "./derived.ts";
import { appliedAt, documentsOf, lettersWith, type StoredDocument, submissionsOf } from "./documents.ts";
import { holdingsOf } from "./holdings.ts";
import { mergedRecordsOf, recordsWithin, refreshMergedRecords, undoMerge } from "./merges.ts";
import { moveApplication } from "./move-records.ts";
import { profilesOf } from "./profiles.ts";
import { summaryOfSplit, summaryOfUndoing } from "./split-summary.ts";

/**
 * A name, or `#` and a place in the person's list of documents, which tells apart two files of one name. The letters
 * that came in a message with a resume go with it.
 */
async function documentsNamed(
  db: Db,
  names: readonly string[],
  documents: readonly StoredDocument[],
): Promise<StoredDocument[]> {
  const isNamed = (name: string, at: number) => name === visible(documents[at]!.filename) || name === `#${at + 1}`;
  const unknown = names.filter((name) => !documents.some((_, at) => isNamed(name, at)));
  if (unknown.length > 0) {
    throw invalid(
      `This person has no file ${some(unknown.map(quoted))}. Nothing was changed. get_candidate lists their documents.`,
    );
  }
  const named = documents.filter((_, at) => names.some((name) => isNamed(name, at)));
  const letters = await lettersWith(db, {
    candidateId: named[0]!.candidateId,
    digests: named.map(({ digest }) => digest),
  });
  return documents.filter((each) => named.includes(each) || letters.some(({ id }) => id === each.id));
}

/** The documents that go, and the merged records that go with them, each with its letters and rows. */
async function whatLeaves(db: Db, { from, filenames }: { from: string; filenames: readonly string[] }) {
  const documents = await documentsOf(db, [from]), named = await documentsNamed(db, filenames, documents);
  const records = (await mergedRecordsOf(db, from)).map((each) => ({
    ...each,
    documents: each.documents.filter(({ id }) => documents.some((document) => document.id === id)),
  }));
  const leaving = recordsWithin(records, named.map(({ id }) => id));
  const ids = [...named, ...leaving.flatMap((each) => each.documents)].map(({ id }) => id);
  const { moving = [], staying } = Object.groupBy(documents, ({ id }) => ids.includes(id) ? "moving" : "staying");
  if (staying) return { moving, staying, records, leaving };
  throw invalid(
    `That is every file of this person, and one must stay. Nothing was changed. To tell two files of one name apart, give "#2" for the second document.`,
  );
}

/**
 * An application goes with the first resume that was sent for its job, unless it is settled whose it is. Someone who
 * sent a file and is left without an application starts anew.
 */
async function shareApplications(
  db: Db,
  { from, to, moved, actor, isSettled }: {
    from: string;
    to: string;
    moved: readonly number[];
    actor: string;
    isSettled(jobId: string): boolean;
  },
): Promise<void> {
  const submissions = (await submissionsOf(db, [from, to])).sort((a, b) => a.documentId - b.documentId);
  const documents = await documentsOf(db, [from, to]);
  for (const [jobId, [held, second]] of Map.groupBy(await applicationsOf(db, [from, to]), ({ jobId }) => jobId)) {
    if (second) continue;
    const sent = submissions.filter((each) => each.jobId === jobId);
    const first = (sent.find(({ kind }) => kind !== "letter") ?? sent[0] ?? held!).documentId;
    const owner = !isSettled(jobId) && moved.includes(first) ? to : held!.candidateId;
    if (owner !== held!.candidateId) await moveApplication(db, { jobId, from, to });
    const other = sent.find(({ candidateId }) => candidateId !== owner);
    if (!other) continue;
    const at = appliedAt(documents.find(({ id }) => id === other.documentId)!);
    await changeStages(db, [{ jobId, candidateId: other.candidateId, stage: "new", at, actor }]);
    await db.updateTable("applications").set({ reapplied_at: null }).where("job_id", "=", jobId).where(
      "candidate_id",
      "=",
      owner,
    ).execute();
  }
}

/** A decision on one of them may quote what is now the other's resume, which would outlast that person's erasure. */
async function dropGroundsOfOthers(db: Db, people: readonly string[]): Promise<void> {
  for (const id of people) {
    const others = db.selectFrom("documents").select("id").where("candidate_id", "in", people).where(
      "candidate_id",
      "<>",
      id,
    );
    await db.updateTable("stage_changes").set({ grounds: null }).where("candidate_id", "=", id)
      .where("document_id", "in", others).execute();
  }
}

/** What was saved and exported about these files follows them, so that an erasure finds it. */
async function moveResults(
  db: Db,
  { from, to, moving, staying }: { from: string; to: string; moving: StoredDocument[]; staying: StoredDocument[] },
): Promise<void> {
  const names = moving.map(({ filename }) => filename).filter((name) =>
    !staying.some(({ filename }) => filename === name)
  );
  await db.updateTable("match_results").set({ candidate_id: to }).where("candidate_id", "=", from).where((eb) =>
    eb.or([eb("digest", "in", moving.map(({ digest }) => digest)), ...names.map((name) => eb("file", "=", name))])
  ).execute();
  await db.insertInto("exports").columns(["file", "candidate_id"])
    .expression(
      db.selectFrom("exports").select((eb) => ["file", eb.val(to).as("candidate_id")]).where("candidate_id", "=", from),
    ).execute();
}

/** A letter is its addressee's, whichever of the two kept the application, unless it is settled whose it is. */
async function shareLetters(db: Db, pair: readonly string[], settled: readonly number[]): Promise<void> {
  const people = (await resumesOf(db, pair)).map(({ candidateId, reading }) => ({ candidateId, ...reading.profile }));
  for (const { candidateId, email } of people) {
    if (!email || people.every((each) => each.email === email)) continue;
    await db.updateTable("messages").set({ candidate_id: candidateId }).where("candidate_id", "in", pair)
      .where("address", "=", email).$if(settled.length > 0, (query) => query.where("id", "not in", settled)).execute();
  }
}

/** What tells the lines about one of two people in the results folder, which an erasure finds by their id. */
async function marksOf(db: Db, { own, other }: { own: Candidate; other: Candidate }): Promise<string[]> {
  const [mine, theirs] = await Promise.all([own, other].map(async ({ id, name }) => {
    const files = await db.selectFrom("match_results").select("file").where("candidate_id", "=", id).execute();
    const notified = await db.selectFrom("notifications").select("idempotency_key").where("candidate_id", "=", id)
      .execute();
    const fields = [...files, ...name ? [{ name }] : []].map((field) => JSON.stringify(field).slice(1, -1));
    return new Set([...fields, ...notified.map((row) => row.idempotency_key)]);
  }));
  return [...mine!.difference(theirs!)];
}

const person = z.object({ id: shape.text, name: shape.maybeText });

export const splitCandidate = defineTool({
  name: "split_candidate",
  title: "Split a record",
  description:
    "Parts two people who were taken for one. The named resumes become another person, with the applications " +
    "that they began. After a merge, each gets back what they had. Tell the user the summary.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ candidateId: field.id, filenames: z.array(field.path).min(1).max(100) }),
  output: z.object({ candidate: person, newCandidate: person, summary: shape.text }),
  untrusted: ["candidate.name", "newCandidate.name"],
  async run({ candidateId: from, filenames }, { app, call }) {
    const [rules, profiles] = [await currentRules(app), profilesOf(app)];
    return await call.write(async (db) => {
      const { legalHold } = await storedCandidate(db, from);
      await requireWholeView(db, [from]);
      const { moving, staying, records, leaving } = await whatLeaves(db, { from, filenames });
      const undoes = leaving.length > 0;
      const [first, moved] = [moving[0]!, moving.map(({ id }) => id)];
      const serial = await takeNumbers(db, "candidate");
      const to = idFor("cand", serial);

      await removeOtherReadings(db, [from]);
      await addCandidates(db, [{
        id: to,
        serial,
        documentId: first.id,
        createdAt: first.importedAt,
        derived: profiles.derive(first, rules),
      }]);
      if (undoes) await undoMerge(db, { from, to, records, leaving });
      await db.updateTable("documents").set({ candidate_id: to }).where("id", "in", moved).execute();
      const isSettled = (jobId: string) =>
        records.filter((each) => applicationTo(each, jobId)).length > (undoes ? 0 : 1);
      await shareApplications(db, { from, to, moved, actor: call.caller.id, isSettled });
      await dropGroundsOfOthers(db, [from, to]);
      await moveResults(db, { from, to, moving, staying });
      // Nobody can tell whom a hold was meant for.
      await changeCandidate(db, { id: to, legalHold });
      await profiles.rebuild(db, { ids: [from, to], rules });
      await shareLetters(
        db,
        [from, to],
        undoes ? records.flatMap(({ messages }) => messages.map(({ id }) => Number(id))) : [],
      );
      for (const id of [from, to]) await refreshMergedRecords(db, id);
      const summary = undoes
        ? summaryOfUndoing({ stayed: await holdingsOf(db, from), left: await holdingsOf(db, to), earlier: records })
        : summaryOfSplit({ from, isStillMerged: records.length > 0 });

      const both = await storedCandidates(db, [from, to]);
      await app.results?.reassign({ from, to, marks: await marksOf(db, { own: both[1]!, other: both[0]! }) });
      const [candidate, newCandidate] = both
        .map(({ id, name }) => ({ id, name: mayReadCandidates(call.caller) ? name : undefined }));
      return { candidate: candidate!, newCandidate: newCandidate!, summary };
    });
  },
});
