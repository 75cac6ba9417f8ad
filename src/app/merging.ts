import { standingOf } from "../domain/pipeline/stages.ts";
import { type Candidate, changeCandidate } from "../store/candidates.ts";
import { documentsOf } from "../store/documents.ts";
import { moveRecords } from "../store/merge.ts";
import type { Db } from "../store/tables.ts";
import type { Question } from "../toolkit/tool.ts";
import { applicationsOf } from "../store/applications.ts";
import { combinedCorrections } from "./candidates.ts";
import type { Call, Desk } from "./desk.ts";
import { invalid } from "./failures.ts";
import { storedCandidates } from "./lookup.ts";
import { inQuestion, naming } from "./rejection.ts";

export interface MergeRequest {
  keepId: string;
  mergeId: string;
}

async function pair(db: Db, { keepId, mergeId }: MergeRequest): Promise<{ keep: Candidate; merge: Candidate }> {
  if (keepId === mergeId) throw invalid("keepId and mergeId name the same candidate. Nothing was changed.");
  const [keep, merge] = await storedCandidates(db, [keepId, mergeId]);
  return { keep: keep!, merge: merge! };
}

export class Merging {
  constructor(private readonly desk: Desk) {}

  async question(request: MergeRequest, db: Db): Promise<Question> {
    const { keep, merge } = await pair(db, request);
    const applications = await applicationsOf(db, [keep.id, merge.id]);
    const settled = [...Map.groupBy(applications, ({ jobId }) => jobId).values()]
      .filter(([a, b]) => b && a!.stage !== b.stage).map((both) => standingOf(both))
      .map(({ jobTitle, stage }) => `\n- Their two applications for ${inQuestion(jobTitle, 120)} will be at ${stage}.`);
    const whoIs = await naming(db, [keep, merge]);
    return {
      message: `Merge ${whoIs(merge.id)} into ${whoIs(keep.id)}? They become one person, with both histories and ` +
        `all resumes. This cannot be undone.${settled.join("")}`,
      preview: { keep: { id: keep.id, name: keep.name }, merge: { id: merge.id, name: merge.name } },
      binding: [
        [keep, merge].map(({ id, name, documentId }) => [id, name, documentId]),
        applications.map(({ candidateId, jobId, stage }) => `${candidateId} ${jobId} ${stage}`).sort(),
        settled,
      ],
      records: { candidate: [keep.id, merge.id] },
    };
  }

  async merge(request: MergeRequest, call: Call) {
    const edition = await this.desk.profiles.edition();
    await call.write(async (db) => {
      const { keep, merge } = await pair(db, request);
      const documents = await documentsOf(db, [keep.id, merge.id]);
      const hasResume = ({ documentId }: Candidate) =>
        documents.some(({ id, kind }) => id === documentId && kind === "resume");
      await moveRecords(db, { keep, merge });
      await changeCandidate(db, {
        id: keep.id,
        documentId: (hasResume(merge) && !hasResume(keep) ? merge : keep).documentId,
        corrections: combinedCorrections(merge.corrections, keep.corrections),
        legalHold: keep.legalHold || merge.legalHold,
      });
      await this.desk.profiles.rebuild(db, { ids: [keep.id], edition });
    });
  }
}
