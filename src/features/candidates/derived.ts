import type { Identity } from "../../domain/people/identity.ts";
import type { ResumeReading } from "../../domain/resume/profile.ts";
import { inBatches } from "../shared/batches.ts";
import { takeNumbers } from "../shared/ids.ts";
import type { Db, Tables } from "../shared/tables.ts";
import type { Candidate } from "./candidates.ts";
import { addHolders } from "./identifiers.ts";
import { addToIndex, removeFromIndex } from "./search-index.ts";

/** All that is worked out from a candidate's documents and corrections, and can be worked out again. */
export interface Derived {
  versions: string;
  reading: ResumeReading;
  features: Uint8Array;
  /** Encoded for this database's search index. */
  terms: string;
  placeWords: string[];
  identities: Identity[];
}

export interface DerivedPerson {
  /** Of their main resume. */
  documentId: number;
  derived: Derived;
  /** The other resumes that applications are scored on. */
  others: (Pick<Derived, "reading" | "features"> & { documentId: number })[];
  applications: { jobId: string; documentId: number }[];
}

type Profiled<Fields extends keyof Candidate> = Pick<Candidate, "id" | "serial" | Fields> & { derived: Derived };

const summaryColumns = ({ reading: { profile }, placeWords }: Derived) => ({
  name: profile.name ?? null,
  place: ` ${placeWords.join(" ")} `,
  experience_months: profile.experienceMonths ?? null,
});

async function addDerived(db: Db, candidates: readonly Profiled<never>[]): Promise<void> {
  if (candidates.length === 0) return;
  let revision = await takeNumbers(db, "revision", candidates.length);
  await inBatches(
    candidates,
    (batch) =>
      db.insertInto("readings").values(
        batch.map(({ id, derived }) => ({ candidate_id: id, reading: JSON.stringify(derived.reading) })),
      ),
  );
  await inBatches(candidates, (batch) =>
    db.insertInto("features").values(
      batch.map(({ serial, derived: { versions, features } }) => ({
        serial,
        revision: revision++,
        versions,
        features,
      })),
    ));
  await addToIndex(db, candidates.map(({ serial, derived }) => ({ rowid: serial, terms: derived.terms })));
  await addHolders(
    db,
    candidates.flatMap(({ id, derived }) =>
      derived.identities.flatMap(({ name, identifiers }) =>
        identifiers.map((identifier) => ({ candidateId: id, identifier, name }))
      )
    ),
  );
}

async function putFeatures(db: Db, row: Omit<Tables["features"], "revision">): Promise<void> {
  const values = { ...row, revision: await takeNumbers(db, "revision") };
  await db.insertInto("features").values(values).onConflict((conflict) => conflict.column("serial").doUpdateSet(values))
    .execute();
}

/** Call it before documents are deleted or given to someone else. */
export async function removeOtherReadings(db: Db, candidateIds: readonly string[]): Promise<void> {
  const removed = await inBatches(
    candidateIds,
    (ids) => db.deleteFrom("other_readings").where("candidate_id", "in", ids).returning("document_id"),
  );
  for (const { document_id } of removed) {
    await putFeatures(db, { serial: -document_id, versions: null, features: null });
  }
}

async function removeDerived(db: Db, candidates: readonly Pick<Candidate, "id" | "serial">[]): Promise<void> {
  const [ids, serials] = [candidates.map(({ id }) => id), candidates.map(({ serial }) => serial)];
  await inBatches(ids, (batch) => db.deleteFrom("readings").where("candidate_id", "in", batch));
  await inBatches(ids, (batch) => db.deleteFrom("identifiers").where("candidate_id", "in", batch));
  await inBatches(serials, (batch) => db.deleteFrom("features").where("serial", "in", batch));
  await removeFromIndex(db, serials);
  await removeOtherReadings(db, ids);
}

export async function addCandidates(
  db: Db,
  candidates: readonly Profiled<"documentId" | "createdAt">[],
): Promise<void> {
  await inBatches(
    candidates,
    (batch) =>
      db.insertInto("candidates").values(batch.map(({ id, serial, documentId, createdAt, derived }) => ({
        id,
        serial,
        ...summaryColumns(derived),
        legal_hold: 0,
        document_id: documentId,
        created_at: createdAt,
        active_at: createdAt,
        corrections: "{}",
      }))),
  );
  await addDerived(db, candidates);
}

/** For a record that a split makes. Its id may be one that a merge had retired. */
export async function addPartedCandidate(db: Db, candidate: Profiled<"documentId" | "createdAt">): Promise<void> {
  await db.deleteFrom("merged_ids").where("id", "=", candidate.id).execute();
  await removeDerived(db, [candidate]);
  await addCandidates(db, [candidate]);
}

export async function replaceDerived(db: Db, people: readonly (Profiled<never> & DerivedPerson)[]): Promise<void> {
  await removeDerived(db, people);
  for (const { id, documentId, derived, others, applications } of people) {
    await db.updateTable("candidates").set({ ...summaryColumns(derived), document_id: documentId }).where("id", "=", id)
      .execute();
    for (const { documentId: document_id, reading, features } of others) {
      await db.insertInto("other_readings").values({ document_id, candidate_id: id, reading: JSON.stringify(reading) })
        .execute();
      await putFeatures(db, { serial: -document_id, versions: derived.versions, features });
    }
    for (const { jobId, documentId } of applications) {
      await db.updateTable("applications").set({ document_id: documentId })
        .where("job_id", "=", jobId).where("candidate_id", "=", id).where("document_id", "<>", documentId).execute();
    }
  }
  await addDerived(db, people);
}

/** Deletes the candidate and, by cascade, every row that refers to them. */
export async function removeCandidate(db: Db, candidate: Pick<Candidate, "id" | "serial">): Promise<void> {
  await removeDerived(db, [candidate]);
  await db.deleteFrom("candidates").where("id", "=", candidate.id).execute();
  await putFeatures(db, { serial: candidate.serial, versions: null, features: null });
}

export function featuresSince(db: Db, { revision, limit }: { revision: number; limit: number }) {
  return db.selectFrom("features").selectAll().where("revision", ">", revision).orderBy("revision").limit(limit)
    .execute();
}
