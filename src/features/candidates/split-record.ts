/** Parts one record into two people. */
import type { DatabaseKind } from "../../toolkit/database/database.ts";
import { serialOf } from "../shared/ids.ts";
import type { Rules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { applicationTo } from "./allot.ts";
import { applicationsOf, changeStages } from "./applications.ts";
import { changeCandidate, resumesOf, storedCandidate } from "./candidates.ts";
import { deriveEach } from "./derive.ts";
import { addPartedCandidate, removeOtherReadings } from "./derived.ts";
import { appliedAt, documentsOf, type StoredDocument, submissionsOf } from "./documents.ts";
import { updateSpans } from "./id-spans.ts";
import { mergedRecordsOf, recordsWithin, refreshMergedRecords, undoMerge } from "./merges.ts";
import { moveApplication } from "./move-records.ts";
import { partIds } from "./part-ids.ts";
import { rebuildProfiles } from "./profiles.ts";
import { SEARCH_INDEXES } from "./search-index.ts";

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

/** Of what belongs to no job, some can only be about the one who leaves. */
async function moveOwnRecords(
  db: Db,
  { from, to, moving, staying }: { from: string; to: string; moving: StoredDocument[]; staying: StoredDocument[] },
): Promise<void> {
  await db.updateTable("notes").set({ candidate_id: to }).where("candidate_id", "=", from).where("job_id", "is", null)
    .where("at", "<", staying[0]!.importedAt).execute();
  const isRow = ({ kind }: StoredDocument) => kind === "row";
  if (!moving.some(isRow) || staying.some(isRow)) return;
  await db.updateTable("self_reports").set({ candidate_id: to }).where("candidate_id", "=", from).execute();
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

interface Split {
  candidateId: string;
  /** Those that go. At least one must stay. */
  documentIds: readonly number[];
  rules: Rules;
  kind: DatabaseKind;
  actor: string;
}

/** Inside a write. Gives the ids of who stayed (`from`) and who left (`to`), and the records that had been merged. */
export async function splitRecord(db: Db, { candidateId, documentIds: moved, rules, kind, actor }: Split) {
  const [candidate, documents] = [await storedCandidate(db, candidateId), await documentsOf(db, [candidateId])];
  const { moving = [], staying = [] } = Object.groupBy(
    documents,
    ({ id }) => moved.includes(id) ? "moving" : "staying",
  );
  const records = await mergedRecordsOf(db, candidateId), leaving = recordsWithin(records, { documents, moving });
  const [first, undoes] = [moving[0]!, leaving.length > 0];
  const { stays: from, leaves: to } = await partIds(db, { candidate, moving, staying, records, leaving });

  await removeOtherReadings(db, [from]);
  await addPartedCandidate(db, {
    id: to,
    serial: serialOf("cand", to),
    documentId: first.id,
    createdAt: first.importedAt,
    derived: deriveEach([first], { ...rules, index: SEARCH_INDEXES[kind] })[0]!,
  });
  if (undoes) await undoMerge(db, { from, to, records, leaving });
  await db.updateTable("documents").set({ candidate_id: to }).where("id", "in", moved).execute();
  const isSettled = (jobId: string) => records.filter((each) => applicationTo(each, jobId)).length > (undoes ? 0 : 1);
  await shareApplications(db, { from, to, moved, actor, isSettled });
  await dropGroundsOfOthers(db, [from, to]);
  await moveResults(db, { from, to, moving, staying });
  if (records.length === 0) await moveOwnRecords(db, { from, to, moving, staying });
  // Nobody can tell whom a hold was meant for.
  await changeCandidate(db, { id: to, legalHold: candidate.legalHold });
  await rebuildProfiles(db, { ids: [from, to], rules, kind });
  const settled = undoes ? records.flatMap(({ messages }) => messages.map(({ id }) => Number(id))) : [];
  await shareLetters(db, [from, to], settled);
  for (const id of [from, to]) {
    await refreshMergedRecords(db, id);
    await updateSpans(db, id);
  }
  return { from, to, records, undoes };
}
