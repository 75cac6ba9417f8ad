import { z } from "zod";
import { visible } from "../../toolkit/visible.ts";
import { defineTool } from "../shared/app.ts";
import { invalid, quoted, some } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { currentRules } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { requireWholeView } from "../shared/teams.ts";
import { type Candidate, storedCandidate, storedCandidates } from "./candidates.ts";
import { documentsOf, lettersWith, type StoredDocument } from "./documents.ts";
import { holdingsOf } from "./holdings.ts";
import { mergedRecordsOf, recordsWithin } from "./merges.ts";
import { splitRecord } from "./split-record.ts";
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

/** The named documents, and the letters and rows of the merged records that go with them. */
async function whatLeaves(db: Db, { from, filenames }: { from: string; filenames: readonly string[] }) {
  const documents = await documentsOf(db, [from]), named = await documentsNamed(db, filenames, documents);
  const records = recordsWithin(await mergedRecordsOf(db, from), { documents, moving: named });
  const ids = [...named, ...records.flatMap((each) => each.documents)].map(({ id }) => id);
  if (documents.some(({ id }) => !ids.includes(id))) return ids;
  throw invalid(
    `That is every file of this person, and one must stay. Nothing was changed. To tell two files of one name apart, give "#2" for the second document.`,
  );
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
    "Parts two people who were taken for one. The named resumes become newCandidate, with the applications " +
    "that they began. After a merge, each gets back what they had. Ids may change: use the result's. " +
    "Tell the user the summary.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ candidateId: field.id, filenames: z.array(field.path).min(1).max(100) }),
  output: z.object({ candidate: person, newCandidate: person, summary: shape.text }),
  untrusted: ["candidate.name", "newCandidate.name"],
  async run({ candidateId, filenames }, { app, call }) {
    const rules = await currentRules(app);
    return await call.write(async (db) => {
      await storedCandidate(db, candidateId);
      await requireWholeView(db, [candidateId]);
      const documentIds = await whatLeaves(db, { from: candidateId, filenames });
      const { from, to, records, undoes } = await splitRecord(db, {
        candidateId,
        documentIds,
        rules,
        kind: app.database.kind,
        actor: call.caller.id,
      });
      const summary = undoes
        ? summaryOfUndoing({ stayed: await holdingsOf(db, from), left: await holdingsOf(db, to), earlier: records })
        : summaryOfSplit({ from, isStillMerged: records.length > 0 });

      const both = await storedCandidates(db, [from, to]);
      const [other, own] = from === candidateId ? both : both.toReversed();
      await app.results?.reassign({
        from: candidateId,
        to: own!.id,
        marks: await marksOf(db, { own: own!, other: other! }),
      });
      const [candidate, newCandidate] = both
        .map(({ id, name }) => ({ id, name: mayReadCandidates(call.caller) ? name : undefined }));
      return { candidate: candidate!, newCandidate: newCandidate!, summary };
    });
  },
});
