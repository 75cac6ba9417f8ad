import {
  addCandidates,
  changeStages,
  documentsOf,
  moveRecords,
  storedCandidates,
  type StoredDocument,
} from "../candidates/mod.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import type { Db } from "../shared/tables.ts";
import type { ImportRun } from "./admit.ts";
import { type LetterMove, putLoneLetters } from "./lone-letters.ts";

async function ownRecord(db: Db, { document, run }: { document: StoredDocument; run: ImportRun }): Promise<string> {
  const serial = await takeNumbers(db, "candidate"), id = idFor("cand", serial);
  const { id: documentId, importedAt: at, source } = document, derived = run.profiles.derive(document, run.rules);
  await addCandidates(db, [{ id, serial, documentId, createdAt: at, derived }]);
  if (run.job) {
    await changeStages(db, [{ jobId: run.job.id, candidateId: id, stage: "new", at, actor: run.actor, source }]);
  }
  return id;
}

/** The letter was no application of its own, so its author's stays as it is. */
async function dissolve(db: Db, { from, to, run }: { from: string; to: string; run: ImportRun }): Promise<void> {
  for (const table of run.job ? ["applications", "stage_changes"] as const : []) {
    await db.deleteFrom(table).where("candidate_id", "=", from).where("job_id", "=", run.job!.id).execute();
  }
  const [keep, merge] = await storedCandidates(db, [to, from]);
  await moveRecords(db, { keep: keep!, merge: merge! });
}

/** Gives the people whose documents have changed. */
export async function moveLetters(
  db: Db,
  { moves, run }: { moves: readonly LetterMove[]; run: ImportRun },
): Promise<string[]> {
  const changed: string[] = [];
  for (const { letter, to: author } of moves) {
    const { documentId, candidateId: from, isJoined } = letter;
    const document = (await documentsOf(db, [from])).find(({ id }) => id === documentId);
    // It was the beginning of a file that has just come whole.
    if (!document) continue;
    const to = author ?? await ownRecord(db, { document, run });
    // Its saved result was another person's score, so the inbox offers the file again.
    await db.updateTable("match_results").set({ candidate_id: to, advert_digest: null, total: null, opinion: null })
      .where("candidate_id", "=", from).where("file", "=", document.filename)
      .where((eb) => eb.or([eb("digest", "=", document.digest), eb("entry", "<>", "")])).execute();
    await db.deleteFrom("lone_letters").where("document_id", "=", documentId).execute();
    if (isJoined) await db.updateTable("documents").set({ candidate_id: to }).where("id", "=", documentId).execute();
    else await dissolve(db, { from, to, run });
    await putLoneLetters(db, [{ ...letter, candidateId: to, isJoined: author !== undefined }]);
    changed.push(to, ...isJoined ? [from] : []);
  }
  return changed;
}
