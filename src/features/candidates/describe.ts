import type { App } from "../shared/app.ts";
import { currentRules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { notesOn, tagsOf } from "./annotations.ts";
import { applicationsOf, historyOf } from "./applications.ts";
import { candidateNotFound, storedCandidate } from "./candidates.ts";
import { documentsOf } from "./documents.ts";
import { possibleDuplicatesOf } from "./identifiers.ts";
import { standInFor } from "./naming.ts";
import { profilesOf } from "./profiles.ts";

async function messagesTo(db: Db, candidateId: string) {
  const rows = await db.selectFrom("messages").where("candidate_id", "=", candidateId).where(
    "status",
    "!=",
    "discarded",
  )
    .select(["batch_id as batchId", "job_id as jobId", "template", "address as to", "subject", "body"])
    .select(["status", "problem", "at", "held_until"]).orderBy("id").execute();
  return rows.map(({ held_until, ...row }) => ({
    ...row,
    // The process that was sending it has died, and no other has noticed yet.
    status: row.status === "sending" && held_until! <= new Date().toISOString() ? "unknown" as const : row.status,
    problem: row.problem ?? undefined,
  }));
}

/** A person's profile and all that recruiters have recorded about them. */
export async function describeCandidate(app: App, id: string) {
  const { db } = app.database;
  const { legalHold, documentId, corrections } = await storedCandidate(db, id);
  const resume = (await profilesOf(app).resumes([id], await currentRules(app))).get(id);
  if (!resume) throw candidateNotFound([id]);
  const [documents, history] = [await documentsOf(db, [id]), await historyOf(db, id)];
  const applications = (await applicationsOf(db, [id])).map(({ candidateId: _, documentId, ...application }) => ({
    ...application,
    file: documents.find(({ id }) => id === documentId)?.filename,
    history: history.filter(({ jobId }) => jobId === application.jobId).map(({ jobId: _, ...change }) => change),
  }));
  const candidate = {
    id,
    ...resume.reading.profile,
    knownAs: standInFor(resume),
    applications,
    notes: await notesOn(db, id),
    messages: await messagesTo(db, id),
    tags: (await tagsOf(db, [id])).get(id) ?? [],
    documents: documents.map(({ id, kind, filename, format, importedAt, source }) => (
      { kind, filename, format, importedAt, source, scored: id === documentId }
    )),
    otherColumns: Object.fromEntries(documents.flatMap(({ stated }) => Object.entries(stated.otherColumns ?? {}))),
    corrected: Object.keys(corrections),
    possibleDuplicates: await possibleDuplicatesOf(db, id),
    warnings: resume.reading.warnings,
    legalHold,
    asOf: resume.reading.asOf,
    versions: resume.versions!,
  };
  return { candidate, resume };
}
