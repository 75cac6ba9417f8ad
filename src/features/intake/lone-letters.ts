/**
 * A letter without contacts is judged against all the resumes that came for its job, in whichever call. So its author
 * is worked out again when a resume comes that bears on it.
 */
import { bearsOn, letterOwner, type Owned, type Signed } from "../../domain/bundles/letter-owner.ts";
import { nameKey } from "../../domain/people/names.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

export interface LoneLetter extends Signed {
  documentId: number;
  /** Where an import put it: with a resume if `isJoined`, and otherwise in a record of its own. */
  candidateId: string;
  isJoined: boolean;
  jobId?: string;
}

export interface LetterMove {
  letter: LoneLetter;
  /** Without it, the letter gets a record of its own. */
  to?: string;
  /** The person whose resume has brought it about. */
  cause: string;
}

/** With no job, only the time says that two files came together: a name alone may be anyone's in the pool. */
const TOGETHER_MS = 86_400_000;
const ago = (ms: number): string => new Date(Date.now() - ms).toISOString();

export async function putLoneLetters(db: Db, letters: readonly Omit<LoneLetter, "file">[]): Promise<void> {
  await inBatches(
    letters,
    (batch) =>
      db.insertInto("lone_letters").values(batch.map(({ documentId, candidateId, jobId, name, isJoined }) => ({
        document_id: documentId,
        candidate_id: candidateId,
        job_id: jobId ?? null,
        signer: name,
        is_joined: isJoined ? 1 : 0,
      }))),
  );
}

/** Those that a recruiter has moved are left out. */
async function loneLettersFor(db: Db, jobId?: string): Promise<LoneLetter[]> {
  const letters = db.selectFrom("lone_letters as lone").innerJoin("documents", "documents.id", "document_id")
    .whereRef("documents.candidate_id", "=", "lone.candidate_id").orderBy("document_id")
    .select(["document_id as documentId", "lone.candidate_id as candidateId", "filename as file"])
    .select(["signer as name", "is_joined"]);
  const rows =
    await (jobId
      ? letters.where("job_id", "=", jobId)
      : letters.where("job_id", "is", null).where("imported_at", ">", ago(TOGETHER_MS))).execute();
  return rows.map(({ is_joined, ...letter }) => ({ ...letter, jobId, isJoined: is_joined === 1 }));
}

const resumes = (db: Db) =>
  db.selectFrom("documents").innerJoin("candidates", "candidates.id", "candidate_id").where("kind", "<>", "letter")
    .select(["candidate_id as candidateId", "filename", "kind", "name"]);

/** A sheet is in no folder of one person's, so a row is known only by its name. */
const asOwned = (row: { candidateId: string; filename: string; kind: string; name: string | null }): Owned => (
  { candidateId: row.candidateId, file: row.kind === "row" ? "/" : row.filename, name: nameKey(row.name ?? "") }
);

/** The stored resumes that a letter for this job, or for none, may have come with. */
export async function resumesBeside(db: Db, jobId?: string, withinMs = TOGETHER_MS): Promise<Owned[]> {
  const applicants = db.selectFrom("applications").select("candidate_id");
  const query = jobId
    ? resumes(db).where("candidate_id", "in", applicants.where("job_id", "=", jobId))
    : resumes(db).where("imported_at", ">", ago(withinMs))
      .where("documents.id", "not in", db.selectFrom("submissions").select("document_id"));
  return (await query.execute()).map(asOwned);
}

const RECORDED = ["notes", "tags", "rulings", "reviews", "interviews", "messages", "merged_ids"] as const;

/** Whether a record is still just its letter. What a recruiter decided about it must not become another's. */
async function isUntouched(db: Db, id: string): Promise<boolean> {
  const rowsOf = (table: typeof RECORDED[number] | "documents" | "stage_changes") =>
    db.selectFrom(table).select("candidate_id").where("candidate_id", "=", id).limit(2).execute();
  for (const table of RECORDED) if ((await rowsOf(table)).length > 0) return false;
  for (const table of ["documents", "stage_changes"] as const) if ((await rowsOf(table)).length > 1) return false;
  const moved = db.selectFrom("applications").select("candidate_id").where("candidate_id", "=", id)
    .where("stage", "<>", "new");
  return !!await db.selectFrom("candidates").select("id").where("id", "not in", moved)
    .where((eb) => eb.and({ id, corrections: "{}", legal_hold: 0 })).executeTakeFirst();
}

/** The stored letters whose author is another, or is in doubt, now that these resumes have come. It writes nothing. */
export async function letterMoves(
  db: Db,
  { fresh, jobId }: { fresh: readonly Owned[]; jobId?: string },
): Promise<LetterMove[]> {
  if (fresh.length === 0) return [];
  const letters = (await loneLettersFor(db, jobId)).filter(bearsOn(fresh));
  const joined = [...new Set(letters.flatMap(({ isJoined, candidateId }) => isJoined ? candidateId : []))];
  const rows = await inBatches(joined, (ids) => resumes(db).where("candidate_id", "in", ids));
  const held = Map.groupBy(rows.map(asOwned), ({ candidateId }) => candidateId);

  const moves: LetterMove[] = [];
  let all: Owned[] | undefined;
  for (const letter of letters) {
    const [owner, own = []] = letter.isJoined ? [letter.candidateId, held.get(letter.candidateId)] : [];
    // A recruiter has split its resume off.
    if (letter.isJoined && own.length === 0) continue;
    // Most resumes change nothing, which shows without reading the whole job.
    if (letterOwner(letter, [...own, ...fresh]) === owner) continue;
    all ??= [...await resumesBeside(db, jobId, 2 * TOGETHER_MS), ...fresh];
    const to = letterOwner(letter, [...own, ...all]);
    if (to === owner || !(letter.isJoined || await isUntouched(db, letter.candidateId))) continue;
    const cause = fresh.find(({ candidateId }) => candidateId === to) ?? fresh.find((one) => bearsOn([one])(letter))!;
    moves.push({ letter, to, cause: cause.candidateId });
  }
  return moves;
}
