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
import { applicationsOf, changeStages } from "./applications.ts";
import { changeCandidate, resumesOf, storedCandidate, storedCandidates } from "./candidates.ts";
import { addCandidates, removeOtherReadings } from "./derived.ts";
import { appliedAt, documentsOf, lettersWith, type StoredDocument, submissionsOf } from "./documents.ts";
import { moveApplication } from "./move-records.ts";
import { profilesOf } from "./profiles.ts";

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
  const moving = documents.filter((each) => named.includes(each) || letters.some(({ id }) => id === each.id));
  if (moving.length < documents.length) return moving;
  throw invalid(
    `That is every file of this person, and one must stay. Nothing was changed. To tell two files of one name apart, give "#2" for the second document.`,
  );
}

/** An application goes with the first resume that was sent for its job. If both sent a file, the other starts anew. */
async function shareApplications(
  db: Db,
  { from, to, moved, actor }: { from: string; to: string; moved: readonly number[]; actor: string },
): Promise<void> {
  const submissions = (await submissionsOf(db, [from, to])).sort((a, b) => a.documentId - b.documentId);
  const documents = await documentsOf(db, [from, to]);
  for (const { jobId, documentId } of await applicationsOf(db, [from])) {
    const sent = submissions.filter((each) => each.jobId === jobId);
    const owner = moved.includes((sent.find(({ kind }) => kind !== "letter") ?? sent[0])?.documentId ?? documentId)
      ? to
      : from;
    if (owner === to) await moveApplication(db, { jobId, from, to });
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

/** A letter is its addressee's, whichever of the two kept the application that it was about. */
async function shareLetters(db: Db, pair: readonly string[]): Promise<void> {
  const people = (await resumesOf(db, pair)).map(({ candidateId, reading }) => ({ candidateId, ...reading.profile }));
  for (const { candidateId, email } of people) {
    if (!email || people.every((each) => each.email === email)) continue;
    await db.updateTable("messages").set({ candidate_id: candidateId }).where("candidate_id", "in", pair)
      .where("address", "=", email).execute();
  }
}

const person = z.object({ id: shape.text, name: shape.maybeText });

export const splitCandidate = defineTool({
  name: "split_candidate",
  title: "Split a record",
  description:
    "Parts two people who were taken for one. The named resumes become another person, with the applications " +
    "that they began. Tags, corrections and general notes stay.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ candidateId: field.id, filenames: z.array(field.path).min(1).max(100) }),
  output: z.object({ candidate: person, newCandidate: person }),
  untrusted: ["candidate.name", "newCandidate.name"],
  async run({ candidateId: from, filenames }, { app, call }) {
    const [rules, profiles] = [await currentRules(app), profilesOf(app)];
    return await call.write(async (db) => {
      const { legalHold } = await storedCandidate(db, from);
      await requireWholeView(db, [from]);
      const documents = await documentsOf(db, [from]);
      const moving = await documentsNamed(db, filenames, documents);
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
      await db.updateTable("documents").set({ candidate_id: to }).where("id", "in", moved).execute();
      await shareApplications(db, { from, to, moved, actor: call.caller.id });
      await dropGroundsOfOthers(db, [from, to]);
      await moveResults(db, { from, to, moving, staying: documents.filter((each) => !moving.includes(each)) });
      // Nobody can tell whom a hold was meant for.
      await changeCandidate(db, { id: to, legalHold });
      await profiles.rebuild(db, { ids: [from, to], rules });
      await shareLetters(db, [from, to]);

      const [candidate, newCandidate] = (await storedCandidates(db, [from, to]))
        .map(({ id, name }) => ({ id, name: mayReadCandidates(call.caller) ? name : undefined }));
      return { candidate: candidate!, newCandidate: newCandidate! };
    });
  },
});
